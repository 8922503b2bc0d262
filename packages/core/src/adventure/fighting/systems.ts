import { age, recover } from '../systems/age.ts';
import { dash } from '../systems/dash.ts';
import { move } from '../systems/move.ts';
import { stroll } from '../systems/stroll.ts';
import { tread } from '../systems/tread.ts';
import type { System } from '../types.ts';
import { attack } from './attack.ts';
import { carry } from './carry.ts';
import { collide } from './collide.ts';
import { mingle } from './company.ts';
import { expire } from './expire.ts';
import { think } from './think.ts';

/** AI, dash, movement, steps, status, attack, collision, ownership and scripted events. They play any world. */
export const FIGHTING_SYSTEMS: readonly System[] = [
  think,
  stroll,
  dash,
  move,
  tread,
  age,
  expire,
  recover,
  attack,
  collide,
  carry,
  mingle,
];
