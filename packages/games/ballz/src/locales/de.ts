// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/de.ts';
import type { Text } from '../text.ts';

export const de: Locale<Text> = {
  ...shell,
  name: 'Ballz',
  instructions:
    'Drücke Enter zum Starten. Ziele mit den Pfeiltasten links und rechts und schieße mit der Leertaste, oder zieh zurück und lass los. Zerschlage die Blöcke, bevor sie den Boden erreichen. Jeder Ring bringt einen Ball, und deine Bälle sind deine Punkte. F beschleunigt die Salve, R holt sie zurück, P pausiert.',
  difficulty: 'Schwierigkeit',
  easy: 'Leicht',
  normal: 'Normal',
  hard: 'Schwer',
  newGame: 'Neu',
  continue: 'Weiter',
  best: 'Rekord',
  turn: 'Runde',
  balls: 'Bälle',
  pullHint: 'Zurückziehen und loslassen',
  goal: 'Halte die Blöcke vom Seil fern!',
  ringHint: 'Ringe bringen Bälle: deine Punkte.',
  padHint: 'Stick zielt · A schießt',
  aim: 'Zielen',
  shoot: 'Schießen',
  fastForward: 'Tempo',
  recall: 'Zurück',
  ballCount: '×{balls}',
  extraBall: '+1',
  clear: 'Abgeräumt!',
  bravo: 'Bravo',
  savedTurn: 'Runde {turn}',
  boardWithBalls: '{difficulty} · {balls|one:# Ball|other:# Bälle}',
  presents: '{name} präsentiert',
  turnsPlayed: '{turns|one:# Runde|other:# Runden} überstanden',
  standing: 'Bälle: {balls}. Runde {turn}. Reihen bis zum Boden: {dropsLeft}.',
};
