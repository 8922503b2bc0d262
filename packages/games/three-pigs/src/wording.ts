import type { Snapshot } from '@pocket-arcade/core/three-pigs';
import type { Text } from './text.ts';

/** The line of the tale that goes with this moment, if there is one. */
export function captionOf({ moment, material }: Snapshot): keyof Text | null {
  return moment === 'building' ? material : moment;
}
