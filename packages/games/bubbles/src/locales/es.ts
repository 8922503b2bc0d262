// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/es.ts';
import type { Text } from '../text.ts';

export const es: Locale<Text> = {
  ...shell,
  name: 'Bubbles',
  instructions:
    'Pulsa Intro para empezar. Toca todas las burbujas, con el puntero o las flechas, lo más rápido que puedas. P pausa.',
  count: 'Burbujas',
  mode: 'Modo',
  touch: 'Tocar',
  steer: 'Nadar',
  touchHint: 'Toca cada burbuja y despierta el arrecife',
  steerHint: 'Nada hasta cada burbuja y despierta el arrecife',
  steerByTouchHint: 'Mantén el dedo para guiar al pez',
  round: 'Ronda {round} de {rounds}',
  touched: '{touched} / {count}',
  time: '{seconds}\u00a0s',
  best: 'Récord {seconds}\u00a0s',
  won: '¡Ganaste!',
  outcome: '{score|one:# burbuja despertó|other:# burbujas despertaron} el arrecife',
  record: '¡Récord!',
  board: '{mode} · {count} burbujas',
  standing: 'Ronda {round}: {touched} de {count} tocadas',
};
