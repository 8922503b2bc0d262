import { ROOM, autopilot, rules, scoring, type Semester } from '@pocket-arcade/core/sleep-rest-study';
import { FREDOKA, topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { played } from './parts.ts';
import { Bar, End, Hud, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Semester, Text> = {
  rules,
  autopilot,
  size: ROOM,
  // The whole height from the window to the rug, with as much wall as a wide box needs.
  backdrop: { x: -390, y: 90, width: 1620, height: 540 },
  view,
  played,
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [FREDOKA],
  css: CSS,
  scoring: topTen(scoring),
  describe: ({ week, health, joy, score }, t) => t('standing', { week, health, joy, score }),
  Start,
  Hud,
  Bar,
  End,
};
