import { autopilot, rules, scoring, type Runner } from '@pocket-arcade/core/butterfly-run';
import { SILKSCREEN, topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { SCENE, TALL } from './art/frame.ts';
import { THEME } from './palette.ts';
import { owned, played, raced } from './parts.ts';
import { Bar, Hud, Overlay, Start } from './screens.tsx';
import { describe, nameBoard } from './wording.ts';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Runner, Text> = {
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
  scoring: topTen<Runner>({ ...scoring, boardName: nameBoard }),
  describe,
  Start,
  Hud,
  Overlay,
  Bar,
};
