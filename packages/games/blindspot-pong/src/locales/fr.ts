// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/fr.ts';
import type { Text } from '../text.ts';

export const fr: Locale<Text> = {
  ...shell,
  name: 'Blindspot Pong',
  instructions:
    'Entrée lance la partie. Bouge avec W et S ou les flèches, ou fais glisser. La bande cache la balle. P met en pause.',
  you: 'Toi',
  computer: 'Ordi',
  leftPlayer: 'Gauche',
  rightPlayer: 'Droite',
  leftUpright: 'Bas',
  rightUpright: 'Haut',
  opponent: 'Adversaire',
  easy: 'Facile',
  normal: 'Moyen',
  hard: 'Dur',
  human: 'À deux',
  drag: 'Glisse',
  dragHint: 'Glisse pour bouger',
  keysHint: 'ou glisse',
  vanishes: 'La bande cache la balle',
  catchFlake: 'Attrape-le',
  charged: 'Ton coup va geler',
  frozen: 'Gelé',
  goal: 'Jusqu’à {target}',
  rally: 'Série {rally}',
  stake: '{stake|one:# point|other:# points}',
  youWin: 'Victoire',
  wins: '{name} gagne',
  score: 'Score {score}',
  longestRally: 'Série max. {rally}',
  examiner: 'Vue testée par {name}',
  standing: '{leftName} {left}, {rightName} {right}',
};
