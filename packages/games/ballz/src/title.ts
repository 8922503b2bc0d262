import { SCENE, autopilot, rules, scoring, type BallzGame } from '@pocket-arcade/core/ballz';
import { topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { Bar, Hud, Overlay, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<BallzGame, Text> = {
  rules,
  autopilot,
  // At this width the whole game still fits the height of a laptop's window.
  size: { ...SCENE, widestPixels: 320 },
  // The tent from its tip to the water, with as much seaside as a wide box needs.
  backdrop: { x: -1190, y: 0, width: 2800, height: 880 },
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
    boardName: ({ difficulty, startingBalls: balls }, t) =>
      balls > 1 ? t('boardWithBalls', { difficulty: t(difficulty), balls }) : t(difficulty),
  }),
  describe: ({ balls, turn, dropsLeft }, t) => t('standing', { balls, turn, dropsLeft }),
  Start,
  Hud,
  Overlay,
  Bar,
};
