import { FIELD, PADDLE, autopilot, rules, scoring, type Breakout } from '@pocket-arcade/core/space-breakout';
import { topTen, type Title } from '@pocket-arcade/stage';
import { BEYOND, SHEET } from './art/paper.ts';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { TALL } from './scene/frame.ts';
import { Bar, Hud, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';
import { figureOf } from './wording.ts';

export const title: Title<Breakout, Text> = {
  rules,
  autopilot,
  size: SHEET,
  backdrop: { x: -BEYOND, y: 0, width: FIELD.width + 2 * BEYOND, height: FIELD.height },
  tall: TALL,
  view,
  played,
  owned,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  css: CSS,
  scoring: topTen({
    ...scoring,
    format: figureOf,
    boardName: ({ paddleWidth: width }, t) =>
      t(width === PADDLE.width ? 'usualCraft' : 'otherCraft', { width }),
  }),
  describe: ({ score, ufos, zone }, t) => t('standing', { score, ufos, zone: t(zone) }),
  Start,
  Hud,
  Bar,
};
