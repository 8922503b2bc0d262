import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'portfolio-town',
  name: 'Portfolio Town',
  blurb: 'A little town made from your profile, with your work in its gallery.',
  options: OPTIONS,
};
