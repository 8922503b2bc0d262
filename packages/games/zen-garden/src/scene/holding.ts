import { planterAt, type Garden, type State } from '@pocket-arcade/core/zen-garden';
import type { Surface } from '@pocket-arcade/stage';

/** A press that is shorter than this is a tap, which waters by its click. */
const HOLD_TICKS = 12;

/** Fetches the can for an empty hand that is held on a plant. Call what it returns in every tick. */
export function watchHolds(surface: Surface<Garden>): (state: State) => void {
  let heldTicks = 0;
  return ({ hand: { grip, tool, pointer }, plants }) => {
    const isOnPlant = grip === 'garden' && pointer && plants[planterAt(pointer) ?? -1];
    heldTicks = isOnPlant && !tool ? heldTicks + 1 : 0;
    if (heldTicks === HOLD_TICKS && surface.pilot() === 'person') surface.send({ type: 'take', tool: 'can' });
  };
}
