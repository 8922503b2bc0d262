import { TALL, describeVisit, slotOf } from '@pocket-arcade/adventure';
import { SCENE } from '@pocket-arcade/core/adventure';
import { autopilot, rules, type Town } from '@pocket-arcade/core/portfolio-town';
import { SILKSCREEN, Thumbstick, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { optionsFrom, owned, played } from './parts.ts';
import { Start } from './screens/start.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Town, Text> = {
  rules,
  autopilot,
  optionsFrom,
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
  describe: describeVisit,
  Start,
  Hud: slotOf(played, 'Hud'),
  Overlay: slotOf(played, 'Overlay', Thumbstick),
  Bar: slotOf(played, 'Bar'),
};
