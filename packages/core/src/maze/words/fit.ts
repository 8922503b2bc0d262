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
/** A maze with room to spare is written larger, but no stroke is wider than a lantern's light. */
const PENS: readonly Pen[] = [{ pitch: 6, reach: 3 }, { pitch: 4, reach: 3 }, FINE];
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

function sizeFor(block: Block, pen: Pen, wish: Wish): Size {
  const usual = extentOf(block, pen, MARGIN.usual);
  const width = wish.width ?? odd(Math.max(usual.width, LEAST_SHARE.width * (wish.height ?? usual.height)));
  return { width, height: wish.height ?? odd(Math.max(usual.height, LEAST_SHARE.height * width)) };
}

function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => cost(a) - cost(b))[0];
}

function areaOf({ width, height }: Size): number {
  return width * height;
}

/** The size nearest to the wish that holds a block with this margin. It is the wish, if that does. */
function grown({ block, pen, size }: Fit, margin: number): Size {
  const { width, height } = extentOf(block, pen, margin);
  return { width: Math.max(width, size.width), height: Math.max(height, size.height) };
}

/** Throws a sentence with the size that is needed, if the wish is too small for the words however they wrap. */
export function fit(blocks: readonly Block[], wish: Wish, name: string): Fit {
  const fitsBy = (pen: Pen): Fit[] =>
    blocks.map((block) => ({ block, pen, size: sizeFor(block, pen, wish) }));
  const isFree = wish.width === undefined && wish.height === undefined;
  for (const pen of isFree ? [FINE] : PENS) {
    const margin = pen === FINE ? MARGIN.least : MARGIN.usual;
    const holding = fitsBy(pen).filter((each) => areaOf(grown(each, margin)) === areaOf(each.size));
    const best = least(holding, ({ size }) => areaOf(size));
    if (best) return best;
  }
  const needs = blocks.map((block) => extentOf(block, FINE, MARGIN.least));
  const shortfall = ({ width, height }: Size): number =>
    Math.max(width / (wish.width ?? MOST_CELLS_A_SIDE), height / (wish.height ?? MOST_CELLS_A_SIDE));
  const { width, height } = least(needs, shortfall) ?? {};
  throw new Error(
    `"${name}" needs a maze of at least ${width} × ${height} cells. Make it larger, or leave the size out to fit the words.`,
  );
}
