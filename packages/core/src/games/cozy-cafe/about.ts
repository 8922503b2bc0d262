import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'cozy-cafe',
  name: 'Cozy Cafe',
  blurb: 'A pastel cafe to wander in, which can show your own work.',
  options: OPTIONS,
};
