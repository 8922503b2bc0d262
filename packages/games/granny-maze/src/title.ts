import { autopilot, rules, type Chase } from '@pocket-arcade/core/granny-maze';
import { SILKSCREEN, type Title } from '@pocket-arcade/stage';
import { SCENE } from './cameras.ts';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { Bar, End, Hud, Start, tallyOf } from './screens.tsx';
import { soundtrack } from './sounds.ts';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Chase, Text> = {
  rules,
  autopilot,
  size: SCENE,
  view,
  soundtrack,
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [SILKSCREEN],
  css: CSS,
  describe: (snapshot, t) =>
    snapshot.stage === 'closing'
      ? tallyOf(snapshot, t)
      : t('standing', { round: snapshot.round, maze: snapshot.mazeName }),
  Start,
  Hud,
  Bar,
  End,
};
