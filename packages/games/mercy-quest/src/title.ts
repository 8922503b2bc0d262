import { TALL, inWords, slotOf } from '@pocket-arcade/adventure';
import { SCENE, autopilot, rules, scoring, type Mercy } from '@pocket-arcade/core/mercy-quest';
import { SILKSCREEN, Thumbstick, topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { Start } from './screens/start.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';
import { describe } from './wording.ts';

export const title: Title<Mercy, Text> = {
  rules,
  autopilot,
  size: SCENE,
  tall: TALL,
  view,
  played,
  owned,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [SILKSCREEN],
  css: CSS,
  scoring: topTen({ ...scoring, boardName: ({ level }, t) => inWords(t, level?.name ?? '') }),
  describe,
  Start,
  Hud: slotOf(played, 'Hud'),
  Overlay: slotOf(played, 'Overlay', Thumbstick),
  Bar: slotOf(played, 'Bar'),
};
