import { STAMPS } from './tuning.ts';
import type { Keepsake, Stamp, State } from './types.ts';

/** The stamps that the visitor's card has earned. */
export function stampsOf({ visited, coffee, strokes }: State): Stamp[] {
  return STAMPS.filter((stamp) => {
    if (stamp === 'coffee') return coffee.served > 0;
    return stamp === 'cat' ? strokes > 0 : visited.includes(stamp);
  });
}

/** Whether the card is full, and the visitor has not seen it so yet. */
export function isKeepsakeDue(state: State): boolean {
  return !state.collected && stampsOf(state).length === STAMPS.length;
}

export function keepsakeOf(state: State): Keepsake {
  const { coffee, strokes, tree } = state;
  return { stamps: stampsOf(state), served: coffee.served, art: coffee.art, strokes, treeSeed: tree.seed };
}
