import { clamp, lerp } from '@pocket-arcade/core';
import { CATCH, CATCH_Y } from '@pocket-arcade/core/sleep-rest-study';

/** A thing begins to turn aside this far above her basket, and is clear of her head this much later. */
const TURN_HEIGHT = 240;
const TURN_LENGTH = 110;
/** Only a thing this near to her middle goes straight on, behind her. */
const CROWN = 10;

/**
 * How far to one side of Arti a thing is shown. It tumbles round her head, and stays within her reach. Where the
 * room has less than its full `spread`, a thing near her basket is at its true distance, so a miss looks like one.
 */
export function shownAside(aside: number, y: number, spread = 1): number {
  const turned = clamp((y - CATCH_Y + TURN_HEIGHT) / TURN_LENGTH, 0, 1);
  const room = Math.max(0, CATCH.reach - Math.abs(aside));
  const nearness = turned * clamp(1.5 - Math.abs(aside) / (2 * CATCH.reach), 0, 1);
  return aside * lerp(spread, 1, nearness) + 0.85 * room * turned * turned * clamp(aside / CROWN, -1, 1);
}
