import { wrap, type Driver } from '../../index.ts';
import { isKeepsakeDue } from './stamps.ts';
import type { Cafe, Command, Scene, State } from './types.ts';

const TOUR: readonly Scene[] = ['coffee', 'boombox', 'books', 'gallery', 'tree'];
/** The ticks into a scene at which the visitor reaches for something, uses it, takes a full card, and moves on. */
const PACE = { reach: 110, use: 170, collect: 240, leave: 320 } as const;

const PASTIMES: Partial<Record<Scene, Command>> = {
  boombox: { type: 'skip', by: 1 },
  books: { type: 'read' },
  gallery: { type: 'browse', by: 1 },
};

/** Once everything has been seen, the last tree's seed and the tape choose what to see again. */
function nextStop({ visited, tree, boombox, quote, picture, coffee }: State): Scene {
  const whim = wrap(tree.seed + boombox.track + quote + picture + coffee.served, TOUR.length);
  return TOUR.find((scene) => !visited.includes(scene)) ?? TOUR[whim] ?? 'tree';
}

function nextMove(state: State): Command | undefined {
  const { scene, sceneTicks, coffee } = state;
  if (scene === 'street' || scene === 'room') {
    const stop = scene === 'street' ? 'room' : nextStop(state);
    const target = scene === 'street' ? 'door' : stop === 'gallery' ? 'picture1' : stop;
    if (sceneTicks === PACE.reach) return { type: 'hover', target };
    if (scene === 'room' && sceneTicks === PACE.use) return { type: 'pet' };
    return sceneTicks >= (scene === 'street' ? PACE.use : PACE.use + PACE.reach)
      ? { type: 'go', scene: stop }
      : undefined;
  }
  if (scene === 'coffee') {
    if (coffee.ticksLeft > 0 || sceneTicks % 40 !== 39) return undefined;
    return coffee.step === 'grind' && sceneTicks > PACE.use
      ? { type: 'back' }
      : { type: 'make', step: coffee.step };
  }
  if (sceneTicks >= PACE.collect && isKeepsakeDue(state)) return { type: 'go', scene: 'keepsake' };
  if (sceneTicks >= PACE.leave) return { type: 'back' };
  return sceneTicks === PACE.use ? PASTIMES[scene] : undefined;
}

/** Strolls in from the rain and tries everything, unhurried. */
export const autopilot: Driver<Cafe> = (state) => {
  const move = nextMove(state);
  return { commands: move ? [move] : [] };
};
