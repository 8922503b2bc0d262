import { autopilot, rules, scoring, type Runner } from '@pocket-arcade/core/butterfly-run';
import { SILKSCREEN, topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { SCENE } from './art/frame.ts';
import { THEME } from './palette.ts';
import { played } from './parts.ts';
import { Bar, End, Hud, Start } from './screens.tsx';
import { describe } from './wording.ts';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Runner, Text> = {
  rules,
  autopilot,
  size: SCENE,
  view,
  played,
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [SILKSCREEN],
  css: CSS,
  scoring: topTen(scoring),
  describe,
  Start,
  Hud,
  Bar,
  End,
};
