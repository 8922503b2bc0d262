import { LAST_ROW, type Block } from '@pocket-arcade/core/ballz';
import type { Mood } from '../art/block.ts';

/**
 * Only the newest row dozes, unless it is threatened by balls in the air or by the aim. The two rows nearest
 * the rope are afraid, which warns the player.
 */
export function moodOf({ row }: Block, dropsLeft: number, isHit: boolean, isThreatened: boolean): Mood {
  if (dropsLeft === 0) return 'glad';
  if (isHit) return 'hurt';
  if (row >= LAST_ROW - 2) return 'scared';
  return row === 1 && !isThreatened ? 'asleep' : 'awake';
}
