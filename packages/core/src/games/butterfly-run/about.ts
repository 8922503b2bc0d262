import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'butterfly-run',
  name: 'Butterfly Run',
  blurb: 'Carry a lost butterfly from a neon city to its home.',
  options: OPTIONS,
};
