import { ROOM, autopilot, rules, scoring, type Semester } from '@pocket-arcade/core/sleep-rest-study';
import { FREDOKA, topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { Bar, End, Hud, Start } from './screens.tsx';
import { soundtrack } from './sounds.ts';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Semester, Text> = {
  rules,
  autopilot,
  size: ROOM,
  view,
  soundtrack,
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
