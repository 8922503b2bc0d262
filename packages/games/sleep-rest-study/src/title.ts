import { ROOM, autopilot, rules, scoring, type Semester } from '@pocket-arcade/core/sleep-rest-study';
import { FREDOKA, topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { TALL } from './scene/framing.ts';
import { Overlay, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Semester, Text> = {
  rules,
  autopilot,
  size: ROOM,
  // The whole height from the window to the rug, with as much wall as a wide box needs.
  backdrop: { x: -390, y: -6, width: 1620, height: 540 },
  tall: TALL,
  view,
  played,
  owned,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [FREDOKA],
  css: CSS,
  scoring: topTen({
    ...scoring,
    boardName: ({ weekSeconds, things }, t) => t(things.length > 0 ? 'ownBoard' : 'board', { weekSeconds }),
  }),
  describe: ({ week, health, joy, score }, t) => t('standing', { week, health, joy, score }),
  Start,
  Overlay,
};
