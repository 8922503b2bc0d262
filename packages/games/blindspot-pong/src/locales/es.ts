// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/es.ts';
import type { Text } from '../text.ts';

export const es: Locale<Text> = {
  ...shell,
  name: 'Blindspot Pong',
  instructions:
    'Intro empieza. Muévete con W y S o las flechas, o arrastra. La franja oculta la bola. P pausa.',
  you: 'Tú',
  computer: 'Máquina',
  leftPlayer: 'Izquierda',
  rightPlayer: 'Derecha',
  leftUpright: 'Abajo',
  rightUpright: 'Arriba',
  opponent: 'Rival',
  easy: 'Fácil',
  normal: 'Normal',
  hard: 'Difícil',
  human: 'Dúo',
  drag: 'Arrastra',
  dragHint: 'Arrastra la pala',
  keysHint: 'o arrastra',
  vanishes: 'La franja oculta la bola',
  catchFlake: 'Atrápalo',
  charged: 'Tu golpe congela',
  frozen: 'Congelado',
  goal: 'Hasta {target}',
  rally: 'Racha {rally}',
  stake: '{stake|one:# punto|other:# puntos}',
  youWin: 'Ganaste',
  wins: 'Gana {name}',
  score: 'Puntos {score}',
  longestRally: 'Racha máx. {rally}',
  examiner: 'Vista revisada por {name}',
  standing: '{leftName} {left}, {rightName} {right}',
};
