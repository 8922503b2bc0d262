import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'bubbles',
  name: 'Bubbles',
  blurb: 'Touch every drifting bubble to wake a sleeping reef.',
  options: OPTIONS,
};
