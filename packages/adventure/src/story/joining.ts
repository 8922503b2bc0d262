// A joining tile is put together from quarter cells, each chosen by the three neighbours of its corner.
import { CELL } from '@pocket-arcade/core/adventure';
import { inkAt, makeInSlice, type Sprite } from '@pocket-arcade/stage';
import { cell, has } from '../art/terrain.ts';

const QUARTER = CELL / 2;
const made = new WeakMap<Sprite, Map<number, Sprite>>();

/** Which quarter of the drawing, of four across and six down, goes in a corner of a cell. */
function quarterFor(joins: number, right: number, below: number): [across: number, down: number] {
  const [across, down] = [2 * right - 1, 2 * below - 1];
  const [beside, beyond] = [has(joins, across, 0), has(joins, 0, down)];
  if (joins === 0) return [right, below];
  if (beside && beyond && !has(joins, across, down)) return [2 + right, below];
  return [beside ? 2 - right : 3 * right, 2 + (beyond ? 2 - below : 3 * below)];
}

/** The cell that a joining tile's whole sprite gives for some neighbours. */
export function joined(whole: Sprite, joins: number): Sprite {
  const known = made.get(whole) ?? new Map<number, Sprite>();
  const sprite =
    known.get(joins) ??
    makeInSlice(() =>
      cell((x, y) => {
        const [across, down] = quarterFor(joins, Math.floor(x / QUARTER), Math.floor(y / QUARTER));
        return inkAt(whole, across * QUARTER + (x % QUARTER), down * QUARTER + (y % QUARTER));
      }),
    );
  made.set(whole, known.set(joins, sprite));
  return sprite;
}
