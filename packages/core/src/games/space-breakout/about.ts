import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'space-breakout',
  name: 'Space Breakout',
  blurb: 'Keep the ball up while climbing into space.',
  options: OPTIONS,
};
