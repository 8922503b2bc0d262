// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/es.ts';
import type { Text } from '../text.ts';

export const es: Locale<Text> = {
  ...shell,
  name: 'Ballz',
  instructions:
    'Pulsa Intro para empezar. Apunta con las flechas izquierda y derecha y dispara con Espacio, o tira hacia atrás y suelta. Rompe los bloques antes de que lleguen al suelo; cada aro añade una bola, y tus bolas son tu puntuación. F acelera la ráfaga, R la recoge y P pausa.',
  difficulty: 'Dificultad',
  easy: 'Fácil',
  normal: 'Normal',
  hard: 'Difícil',
  newGame: 'Nueva',
  continue: 'Seguir',
  best: 'Récord',
  turn: 'Turno',
  balls: 'Bolas',
  pullHint: 'Tira hacia atrás y suelta',
  goal: '¡Aleja los bloques de la cuerda!',
  ringHint: 'Cada aro, una bola: tus puntos.',
  padHint: 'Stick apunta · A dispara',
  aim: 'Apuntar',
  shoot: 'Disparar',
  fastForward: 'Rápido',
  recall: 'Recoger',
  ballCount: '×{balls}',
  extraBall: '+1',
  clear: '¡Despejado!',
  bravo: 'Bravo',
  savedTurn: 'Turno {turn}',
  boardWithBalls: '{difficulty} · {balls|one:# bola|other:# bolas}',
  presents: '{name} presenta',
  turnsPlayed: 'Has aguantado {turns|one:# turno|other:# turnos}',
  standing: 'Bolas: {balls}. Turno {turn}. Filas hasta el suelo: {dropsLeft}.',
};
