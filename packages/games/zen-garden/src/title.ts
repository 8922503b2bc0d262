import { SCENE, autopilot, rules, type Garden } from '@pocket-arcade/core/zen-garden';
import { SILKSCREEN, Targets, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { Bar, Start } from './screens.tsx';
import { soundtrack } from './sounds.ts';
import { describe } from './wording.ts';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Garden, Text> = {
  rules,
  autopilot,
  size: SCENE,
  view,
  soundtrack,
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [SILKSCREEN],
  css: CSS,
  describe,
  Start,
  Overlay: Targets,
  Bar,
};
