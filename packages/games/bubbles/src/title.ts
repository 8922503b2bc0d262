import { FIELD, autopilot, rules, scoring, type Bubbles } from '@pocket-arcade/core/bubbles';
import { topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { TALL } from './scene/camera.ts';
import { Bar, Hud, Overlay, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';
import { inSeconds } from './wording.ts';

export const title: Title<Bubbles, Text> = {
  rules,
  autopilot,
  size: FIELD,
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
    format: inSeconds,
    boardName: ({ mode, count }, t) => t('board', { mode: t(mode), count }),
  }),
  describe: ({ round, touched }, t, { count }) => t('standing', { round, touched, count }),
  Start,
  Hud,
  Overlay,
  Bar,
};
