import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'granny-maze',
  name: 'Granny’s Lovely Maze',
  blurb: 'A cat and a bear race through a dark hedge maze.',
  options: OPTIONS,
};
