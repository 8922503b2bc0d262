import type { Tick } from '../../../index.ts';
import type { Mercy, State } from '../types.ts';
import { age } from './age.ts';
import { animate } from './animate.ts';
import { attack } from './attack.ts';
import { carry } from './carry.ts';
import { collide } from './collide.ts';
import { dash } from './dash.ts';
import { film } from './film.ts';
import { move } from './move.ts';
import { narrate } from './narrate.ts';
import { think } from './think.ts';

/** AI, dash, movement, status, attack, collision, ownership, scripted events, animation, camera. */
export const SYSTEMS: readonly ((state: State, tick: Tick<Mercy>) => void)[] = [
  think,
  dash,
  move,
  age,
  attack,
  collide,
  carry,
  narrate,
  animate,
  film,
];
