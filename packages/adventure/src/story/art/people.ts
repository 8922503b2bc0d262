// Puts a townsperson together, on the hero's own walk.
import type { FIGURE_LOOKS } from '@pocket-arcade/core';
import { outlined, readSprite, type Sprite } from '@pocket-arcade/stage';
import { STRIDES } from '../../art/hero.ts';
import { layered, reinked, type Layer } from '../../art/sprites.ts';
import { SKIN } from '../../palette.ts';
import type { View } from './townsfolk/build.ts';
import { BAKER } from './townsfolk/baker.ts';
import { CHILD } from './townsfolk/child.ts';
import { ELDER } from './townsfolk/elder.ts';
import { GUARD } from './townsfolk/guard.ts';
import { VILLAGER } from './townsfolk/villager.ts';

type Person = Exclude<(typeof FIGURE_LOOKS)[number], 'cat'>;

const BUILDS = { villager: VILLAGER, baker: BAKER, elder: ELDER, child: CHILD, guard: GUARD };

/** The room to each side for what is held. */
const REACH = 2;
const BODY_WIDTH = 14;
const GRIP = SKIN.mid.repeat(2);
const FEET_ROWS = 2;
/** From the top of the hands' grid down to the ground. */
const HANDS_ROWS = 5;

/** The head, and what is held, rise at every second step. */
export function person(name: Person, view: View, step: number): Sprite {
  const { heads, bodies, overlap, limbs, held } = BUILDS[name];
  const { feet, hands } = STRIDES[view === 'side' ? view : 'front'][step] ?? STRIDES.front[0];
  const [head, body] = [readSprite(heads[view]), readSprite(bodies[view])];
  const prop = held !== undefined && readSprite(held);
  const margin = prop ? REACH : 0;
  const lift = step % 2;
  const height = Math.max(head.height - overlap + body.height + FEET_ROWS, prop ? prop.height : 0) + 1;
  const shoulders = height - FEET_ROWS - body.height;
  const limb = (grid: string, rows: number): Layer => [
    reinked(readSprite(grid), limbs),
    margin + 1,
    height - rows,
  ];
  const [propLeft, gripLeft] = view === 'down' ? [0, 1] : [BODY_WIDTH + 1, BODY_WIDTH + 1];
  return outlined(
    layered(
      BODY_WIDTH + 2 * margin,
      height,
      limb(feet, FEET_ROWS),
      [body, margin, shoulders],
      limb(hands, HANDS_ROWS),
      [head, margin, shoulders + overlap - head.height - lift],
      prop && [prop, propLeft, height - prop.height - lift],
      prop && [reinked(readSprite(GRIP), limbs), gripLeft, height - HANDS_ROWS - 1 - lift],
    ),
  );
}
