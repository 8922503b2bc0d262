// What the picture of a run and its screens tell each other. None of it reaches the rules but as a player's input.
import type { Point, Rectangle } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/adventure';

export interface Guide {
  /** The parts of the world that the whole stage, and the lens's frame, lay over in the last picture. */
  sight?: Record<'whole' | 'frame', Rectangle>;
  /** A walk that a tap has begun. `step` steers for one tick, and says whether there is further to go. */
  walk?: { aim: Point; step(): boolean; stop(): void };
  /** The addresses of the pictures from elsewhere that the player has asked for. */
  pictures: Set<string>;
  onMapKey?: () => void;
  onTick?: () => void;
}

const guides = new WeakMap<State, Guide>();

export function guideOf(state: State): Guide {
  const guide = guides.get(state) ?? { pictures: new Set() };
  guides.set(state, guide);
  return guide;
}
