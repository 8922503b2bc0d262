// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/fr.ts';
import type { Text } from '../text.ts';

export const fr: Locale<Text> = {
  ...shell,
  name: 'Ballz',
  instructions:
    'Appuie sur Entrée pour commencer. Vise avec les flèches gauche et droite et tire avec Espace, ou tire en arrière puis relâche. Casse les blocs avant qu’ils touchent le sol. Un anneau ajoute une balle, et tes balles font ton score. F accélère la salve, R la rappelle et P met en pause.',
  difficulty: 'Difficulté',
  easy: 'Facile',
  normal: 'Normal',
  hard: 'Difficile',
  newGame: 'Nouveau',
  continue: 'Continuer',
  best: 'Record',
  turn: 'Tour',
  balls: 'Balles',
  pullHint: 'Tire en arrière et lâche',
  goal: 'Garde les blocs loin de la corde\u00a0!',
  ringHint: 'Un anneau, une balle\u00a0: ton score.',
  padHint: 'Stick vise · A tire',
  aim: 'Viser',
  shoot: 'Tirer',
  fastForward: 'Vite',
  recall: 'Rappel',
  ballCount: '×{balls}',
  extraBall: '+1',
  clear: 'Place nette\u00a0!',
  bravo: 'Bravo',
  savedTurn: 'Tour {turn}',
  boardWithBalls: '{difficulty} · {balls|one:# balle|other:# balles}',
  presents: '{name} présente',
  turnsPlayed: 'Tu as tenu {turns|one:# tour|other:# tours}',
  standing: 'Balles\u00a0: {balls}. Tour {turn}. Rangées avant le sol\u00a0: {dropsLeft}.',
};
