// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/de.ts';
import type { Text } from '../text.ts';

export const de: Locale<Text> = {
  ...shell,
  name: 'Blindspot Pong',
  instructions:
    'Enter startet. Bewege dich mit W und S oder den Pfeiltasten, oder ziehe. Der Streifen verbirgt den Ball. P pausiert.',
  you: 'Du',
  computer: 'Computer',
  leftPlayer: 'Links',
  rightPlayer: 'Rechts',
  leftUpright: 'Unten',
  rightUpright: 'Oben',
  opponent: 'Gegner',
  easy: 'Leicht',
  normal: 'Mittel',
  hard: 'Schwer',
  human: 'Zu zweit',
  drag: 'Ziehen',
  dragHint: 'Zum Bewegen ziehen',
  keysHint: 'oder ziehen',
  vanishes: 'Der Streifen verbirgt den Ball',
  catchFlake: 'Fang sie',
  charged: 'Nächster Schlag vereist',
  frozen: 'Vereist',
  goal: 'Bis {target}',
  rally: 'Serie {rally}',
  stake: '{stake|one:# Punkt|other:# Punkte}',
  youWin: 'Sieg',
  wins: '{name} siegt',
  score: 'Punkte {score}',
  longestRally: 'Top-Serie {rally}',
  examiner: 'Sehtest von {name}',
  standing: '{leftName} {left}, {rightName} {right}',
};
