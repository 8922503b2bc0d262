import { autopilot, rules, type Chase } from '@pocket-arcade/core/granny-maze';
import { SILKSCREEN, type Title } from '@pocket-arcade/stage';
import { owned, played, raced } from './parts.ts';
import { SCENE, TALL } from './scene/cameras.ts';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { Bar, Hud, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';
import { describe } from './wording.ts';

export const title: Title<Chase, Text> = {
  rules,
  autopilot,
  size: SCENE,
  tall: TALL,
  view,
  played,
  owned,
  raced,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [SILKSCREEN],
  css: CSS,
  describe,
  Start,
  Hud,
  Bar,
};
