// What a townsperson is made of. The grids are in the stock looks' inks, which the two palettes name.
import type { Swaps } from '../../../art/sprites.ts';

/** `side` faces right. */
export type View = 'down' | 'up' | 'side';
type Views = Record<View, string>;

export interface Build {
  /** Both are 14 wide. */
  heads: Views;
  bodies: Views;
  /** How many rows of the head hang over the body. */
  overlap: number;
  /** For the hero's hands and shoes. */
  limbs: Swaps;
  /** It stands on the ground, in the right hand. */
  held?: string;
}
