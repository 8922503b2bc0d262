import { LAST_ROW, type Block } from '@pocket-arcade/core/ballz';
import type { Mood } from '../art/block.ts';

export interface Situation {
  dropsLeft: number;
  isHit: boolean;
  /** Whether balls are in the air, or the aim is on it. */
  isThreatened: boolean;
}

/** Only the newest row dozes. The two rows nearest the rope are afraid, which warns the player. */
export function moodOf({ row }: Block, { dropsLeft, isHit, isThreatened }: Situation): Mood {
  if (dropsLeft === 0) return 'glad';
  if (isHit) return 'hurt';
  if (row >= LAST_ROW - 2) return 'scared';
  return row === 1 && !isThreatened ? 'asleep' : 'awake';
}
