import { COURT, autopilot, rules, scoring, type Pong } from '@pocket-arcade/core/blindspot-pong';
import { topTen, type Title } from '@pocket-arcade/stage';
import { FLOOR } from './art/court.ts';
import { CAPITALS } from './art/glyphs.ts';
import { typeface } from './art/typeface.ts';
import { controls } from './controls.ts';
import { FAMILY, THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { TALL } from './scene/frame.ts';
import { Bar, Overlay, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';
import { givenName, nameOf } from './wording.ts';

export const title: Title<Pong, Text> = {
  rules,
  autopilot,
  size: COURT,
  backdrop: FLOOR,
  tall: TALL,
  view,
  played,
  owned,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [typeface(FAMILY, CAPITALS)],
  css: CSS,
  scoring: topTen({
    ...scoring,
    boardName: ({ opponent, target }, t) => `${t(opponent)} · ${t('goal', { target })}`,
    name: ({ winner }, options) => givenName(options, options.opponent === 'human' ? winner : 'left'),
  }),
  describe: ({ left, right }, t, options) =>
    t('standing', {
      left,
      right,
      leftName: nameOf(options, 'left', t),
      rightName: nameOf(options, 'right', t),
    }),
  Start,
  Bar,
  Overlay,
};
