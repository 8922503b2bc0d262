import { isBlooming } from './plants.ts';
import type { State } from './types.ts';

/** Brings the keepsake out after a while, if every planter is in bloom. It changes nothing in the garden. */
export function offerKeepsake(state: State, delayTicks: number): void {
  const { plants, ticks } = state;
  if (plants.every(isBlooming))
    state.keepsake = { species: plants.map(({ species }) => species), showsAt: ticks + delayTicks };
}

export function showsKeepsake({ keepsake, ticks }: State): boolean {
  return keepsake !== null && ticks >= keepsake.showsAt;
}
