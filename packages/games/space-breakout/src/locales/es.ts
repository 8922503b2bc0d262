// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/es.ts';
import type { Text } from '../text.ts';

export const es: Locale<Text> = {
  ...shell,
  name: 'Space Breakout',
  instructions:
    'Pulsa Intro para empezar. Mueve la nave con A y D, o las flechas izquierda y derecha, y no dejes caer la bola: un fallo termina el ascenso. Los ovnis suman puntos. Los pinchos rojos restan puntos y aceleran la bola. P pausa.',
  rule: 'Que no caiga. Ovnis sí, pinchos\u00a0no.',
  move: 'Mover',
  drag: 'Arrastra para moverte',
  score: 'Puntos',
  ufos: 'Ovnis',
  best: 'Récord',
  kilometres: '{kilometres}\u00a0km',
  ground: 'Despegue',
  clouds: 'Las nubes',
  aurora: 'La aurora',
  orbit: 'La órbita',
  deepSpace: 'El cosmos',
  greetings: 'Saludos desde',
  usualCraft: 'Nave normal',
  otherCraft: 'Nave de ancho {width}',
  starring: 'Con {name}',
  from: 'De {name}',
  look: 'Echa un ojo',
  standing: 'Puntos: {score}, ovnis: {ufos}. {zone}.',
};
