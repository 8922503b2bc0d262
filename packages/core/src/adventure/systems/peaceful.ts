import type { System } from '../types.ts';
import { age, recover } from './age.ts';
import { dash } from './dash.ts';
import { move } from './move.ts';
import { narrate } from './narrate.ts';
import { stroll } from './stroll.ts';
import { touch } from './touch.ts';
import { tread } from './tread.ts';

/** All that a peaceful world needs. Its creatures, if it has any, stay where they were placed. */
export const PEACEFUL_SYSTEMS: readonly System[] = [stroll, dash, move, tread, age, recover, touch, narrate];
