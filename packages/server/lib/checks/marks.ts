// Recognises a copy of a run by how it plays, since its text can be padded in endless ways.
import { createHash } from 'node:crypto';
import type { Reads, Rules, Seat, Types } from '@pocket-arcade/core';
import { digestOf } from '../digest.ts';

/** Two people may well make the same few moves, but not this many. */
const FEWEST_MOVES = 32;
/** Finer than this, a stick's or a pointer's place has been nudged only to look different. */
const STEPS_A_UNIT = 16;

function coarse(value: number | boolean): number {
  return Math.round(Number(value) * STEPS_A_UNIT);
}

/** What the rules read of the buttons and sticks, or nothing if they are all at rest. */
function handsOf({ held, pressed, move, look }: Seat, reads: Reads): string {
  const values = [
    ...(reads.held ?? []).map((button) => held.includes(button)),
    ...(reads.pressed ?? []).map((button) => pressed.includes(button)),
    ...(reads.move ?? []).map((axis) => move[axis]),
    ...(reads.look ?? []).map((axis) => look[axis]),
  ].map(coarse);
  return values.some(Boolean) ? values.join() : '';
}

function pointerOf({ pointer }: Seat, reads: Reads): string {
  if (!pointer || !(reads.hover || pointer.down || pointer.pressed || pointer.released)) return '';
  return (reads.pointer ?? []).map((part) => coarse(pointer[part])).join();
}

/**
 * Gives rules that take note of the run that is played with them, and its marks, of which a copy keeps one
 * or both. One is of what happened and when, which input to no effect leaves alone. The other is of what
 * the player did, without the waits between, which added waiting leaves alone.
 */
export function watch(rules: Rules<Types>): { rules: Rules<Types>; marks(outcome: string): string[] } {
  const { reads = { buttons: [] } } = rules;
  const [happened, done] = [createHash('sha256'), createHash('sha256')];
  let ticksSinceFirstEvent: number | undefined;
  let [moves, lastMove, lastPointer] = [0, '', ''];

  function noteSeat(seat: Seat): void {
    const [hands, pointer] = [handsOf(seat, reads), pointerOf(seat, reads)];
    if (!hands && pointer === lastPointer) return;
    const move = `${hands};${pointer};`;
    if (move !== lastMove) moves += 1;
    [lastMove, lastPointer] = [move, pointer];
    done.update(move);
  }

  const step: Rules<Types>['step'] = (state, tick) => {
    noteSeat(tick.seats[0]);
    rules.step(state, {
      ...tick,
      emit: ({ type }) => void happened.update(`${(ticksSinceFirstEvent ??= 0)} ${type};`),
    });
    if (ticksSinceFirstEvent !== undefined) ticksSinceFirstEvent += 1;
  };

  return {
    rules: { ...rules, step },
    marks: (outcome) =>
      (moves >= FEWEST_MOVES ? [happened, done] : [happened]).map((hash) =>
        digestOf(`${outcome} ${hash.digest('hex')}`),
      ),
  };
}
