// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/fr.ts';
import type { Text } from '../text.ts';

export const fr: Locale<Text> = {
  ...shell,
  name: 'Bubbles',
  instructions:
    'Appuie sur Entrée pour commencer. Touche toutes les bulles, avec le pointeur ou les flèches, le plus vite possible. P met en pause.',
  count: 'Nombre de bulles',
  mode: 'Mode',
  touch: 'Toucher',
  steer: 'Nager',
  touchHint: 'Touche chaque bulle pour réveiller le récif',
  steerHint: 'Nage vers chaque bulle pour réveiller le récif',
  steerByTouchHint: 'Garde le doigt posé pour guider le poisson',
  round: 'Manche {round} sur {rounds}',
  touched: '{touched} / {count}',
  time: '{seconds}\u00a0s',
  best: 'Record {seconds}\u00a0s',
  won: 'Gagné\u00a0!',
  outcome: '{score|one:# bulle a|other:# bulles ont} réveillé le récif',
  record: 'Record\u00a0!',
  board: '{mode} · {count} bulles',
  standing: 'Manche {round}\u00a0: {touched|one:# touchée|other:# touchées} sur {count}',
};
