import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'zen-garden',
  name: 'Zen Garden',
  blurb: 'Plant and water, with nothing to win or lose.',
  options: OPTIONS,
};
