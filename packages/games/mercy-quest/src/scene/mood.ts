import { worldOf, type Actor, type State } from '@pocket-arcade/core/adventure';

/** The share of the world's creatures that are dead. A kill counts once its shock has passed. */
export function uneaseOf({ kills, shockTicks, options }: State): number {
  const counted = Math.max(kills.length - Math.sign(shockTicks), 0);
  return counted / Math.max(worldOf(options.level).creatures.length, 1);
}

export function wakefulBoss({ actors }: State): Actor | undefined {
  return actors.find(({ kind, state }) => kind === 'boss' && state?.mode !== 'sleep');
}
