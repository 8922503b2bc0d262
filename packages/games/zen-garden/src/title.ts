import { SCENE, autopilot, rules, type Garden } from '@pocket-arcade/core/zen-garden';
import { SILKSCREEN, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { TALL_AREA, WIDE } from './scene/plans.ts';
import { Bar, Overlay, Start } from './screens.tsx';
import { describe } from './wording.ts';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Garden, Text> = {
  rules,
  autopilot,
  size: SCENE,
  // All that lies beyond the veranda, whose shelf is only for a player.
  backdrop: { x: 0, y: 0, width: SCENE.width, height: WIDE.verandaY },
  tall: TALL_AREA,
  view,
  played,
  owned,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [SILKSCREEN],
  css: CSS,
  describe,
  Start,
  Overlay,
  Bar,
};
