import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'mercy-quest',
  name: 'Mercy Quest',
  blurb: 'An adventure that asks what it means to kill its creatures.',
  options: OPTIONS,
};
