import type { About } from '../../index.ts';
import { OPTIONS } from './options.ts';

export const ABOUT: About = {
  slug: 'sleep-rest-study',
  name: 'Sleep, Rest, Study',
  blurb: 'Catch what falls, to survive the semester.',
  options: OPTIONS,
};
