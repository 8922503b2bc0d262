import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'three-pigs',
  name: 'Three Little Pigs',
  blurb: 'You are the wolf: knock down three houses, and find the pigs behind the wall.',
  options: OPTIONS,
};
