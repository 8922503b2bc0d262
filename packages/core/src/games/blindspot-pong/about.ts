import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'blindspot-pong',
  name: 'Blindspot Pong',
  blurb: 'Pong in which the ball vanishes in mid-court and keeps its course.',
  options: OPTIONS,
};
