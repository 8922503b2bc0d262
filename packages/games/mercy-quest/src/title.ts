import { SCENE, autopilot, rules, scoring, type Mercy } from '@pocket-arcade/core/mercy-quest';
import { SILKSCREEN, topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { played } from './parts.ts';
import { Bar, End, Hud, Overlay, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';
import { describe } from './wording.ts';

export const title: Title<Mercy, Text> = {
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
  Overlay,
  Bar,
  End,
};
