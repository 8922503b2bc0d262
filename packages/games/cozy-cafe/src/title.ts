import { SIZE, autopilot, rules, type Cafe } from '@pocket-arcade/core/cozy-cafe';
import { FREDOKA, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { TALL } from './scene/framing.ts';
import { owned, played } from './parts.ts';
import { describe } from './wording.ts';
import { THEME } from './palette.ts';
import { Bar, Hud, Overlay, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Cafe, Text> = {
  rules,
  autopilot,
  size: SIZE,
  tall: TALL,
  view,
  played,
  owned,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [FREDOKA],
  css: CSS,
  describe,
  Start,
  Hud,
  Overlay,
  Bar,
};
