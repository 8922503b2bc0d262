import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'ballz',
  name: 'Ballz',
  blurb: 'Aim a volley at numbered blocks before they reach the floor.',
  options: OPTIONS,
};
