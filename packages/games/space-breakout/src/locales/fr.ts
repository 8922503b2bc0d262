// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/fr.ts';
import type { Text } from '../text.ts';

export const fr: Locale<Text> = {
  ...shell,
  name: 'Space Breakout',
  instructions:
    'Appuie sur Entrée pour commencer. Déplace l’engin avec A et D, ou les flèches gauche et droite, et garde la balle en l’air\u00a0: un seul raté met fin à l’ascension. Les ovnis donnent des points. Les pics rouges en retirent et accélèrent la balle. P met en pause.',
  rule: 'Garde la balle. Ovnis oui, pics\u00a0non.',
  move: 'Bouger',
  drag: 'Glisse pour bouger',
  score: 'Score',
  ufos: 'Ovnis',
  best: 'Record',
  kilometres: '{kilometres}\u00a0km',
  ground: 'Décollage',
  clouds: 'Les nuages',
  aurora: 'L’aurore',
  orbit: 'L’orbite',
  deepSpace: 'Le cosmos',
  greetings: 'Bons baisers',
  usualCraft: 'Engin standard',
  otherCraft: 'Engin de largeur {width}',
  starring: 'Avec {name}',
  from: 'De {name}',
  look: 'Jette un œil',
  standing: 'Score {score}, ovnis\u00a0: {ufos}. {zone}.',
};
