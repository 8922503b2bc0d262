// Chooses how the words wrap, how large they are written, and the size of the maze round them.
import { MOST_CELLS_A_SIDE } from '../../grid/level.ts';
import type { Size } from '../../math/geometry.ts';
import type { Block } from './typeset.ts';

/** In cells: how far apart dots are, and how far a stroke reaches from a dot. Its edges fall on the maze's lanes. */
export interface Pen {
  pitch: number;
  reach: number;
}

const FINE: Pen = { pitch: 2, reach: 1 };
/** A maze with room to spare is written larger, though its avenues stay about as wide as a lantern's light. */
const BROAD_PENS: readonly Pen[] = [
  { pitch: 24, reach: 5 },
  { pitch: 12, reach: 5 },
  { pitch: 6, reach: 3 },
  { pitch: 4, reach: 3 },
];
/** The cells round the words. The least holds their hedge, two lanes and the outer hedge. */
const MARGIN = { least: 7, usual: 11 } as const;
/** A side that is free to choose is at least this share of the other, since a long strip favours Kitty. */
const LEAST_SHARE = { width: 1, height: 0.6 } as const;

/** The sides that were asked for. */
export type Wish = { [Side in keyof Size]?: number | undefined };

export interface Fit {
  block: Block;
  pen: Pen;
  size: Size;
}

/** The cells that a block covers, with a margin all round. */
export function extentOf({ width, height }: Size, { pitch, reach }: Pen, margin: number): Size {
  const cells = (dots: number): number => pitch * (dots - 1) + 1 + 2 * (reach + margin);
  return { width: cells(width), height: cells(height) };
}

function odd(cells: number): number {
  return Math.min(2 * Math.floor(cells / 2) + 1, MOST_CELLS_A_SIDE);
}

function sizeFor(block: Block, wish: Wish): Size {
  const usual = extentOf(block, FINE, MARGIN.usual);
  const width = wish.width ?? odd(Math.max(usual.width, LEAST_SHARE.width * (wish.height ?? usual.height)));
  return { width, height: wish.height ?? odd(Math.max(usual.height, LEAST_SHARE.height * width)) };
}

/** How many times as large a size would have to be to hold the words. They fit at 1 or less. */
function crowdingOf({ block, pen, size }: Fit, margin: number): number {
  const { width, height } = extentOf(block, pen, margin);
  return Math.max(width / size.width, height / size.height);
}

/** Throws a sentence with the size that is needed, if the wish is too small for the words however they wrap. */
export function fit(blocks: readonly Block[], wish: Wish, name: string): Fit {
  const crowding = (each: Fit): number => crowdingOf(each, MARGIN.least);
  const area = ({ size }: Fit): number => size.width * size.height;
  const fits = blocks
    .map((block) => ({ block, pen: FINE, size: sizeFor(block, wish) }))
    .toSorted((a, b) => crowding(a) - crowding(b));
  const [smallest] = fits.filter((each) => crowding(each) <= 1).toSorted((a, b) => area(a) - area(b));
  if (!smallest) {
    const [needed] = fits.map(({ block }) => extentOf(block, FINE, MARGIN.least));
    throw new Error(
      `"${name}" needs a maze of at least ${needed?.width} × ${needed?.height} cells. Make it larger, or leave the size out to fit the words.`,
    );
  }
  const larger = BROAD_PENS.flatMap((pen) => fits.map(({ block }) => ({ block, pen, size: smallest.size })));
  return larger.find((each) => crowdingOf(each, MARGIN.usual) <= 1) ?? smallest;
}
