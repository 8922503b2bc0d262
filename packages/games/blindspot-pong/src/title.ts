import { COURT, autopilot, rules, scoring, type Pong } from '@pocket-arcade/core/blindspot-pong';
import { topTen, type Title } from '@pocket-arcade/stage';
import { FLOOR } from './art/court.ts';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { played } from './parts.ts';
import { Bar, End, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';
import { givenName, nameOf } from './wording.ts';

export const title: Title<Pong, Text> = {
  rules,
  autopilot,
  size: COURT,
  backdrop: FLOOR,
  view,
  played,
  controls,
  text: TEXT,
  theme: THEME,
  css: CSS,
  scoring: topTen({
    ...scoring,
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
  End,
};
