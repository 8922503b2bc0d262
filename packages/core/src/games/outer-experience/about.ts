import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'outer-experience',
  name: 'The Outer Experience',
  blurb: 'Fly among Jupiter, its moons and four invented worlds, in 3D.',
  options: OPTIONS,
};
