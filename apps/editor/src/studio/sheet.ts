// Cuts a picture into the frames of drawings.
import {
  LARGEST_DRAWING,
  STORY_LIMITS,
  type Cell,
  type Drawing,
  type DrawingKind,
  type Frame,
  type Size,
} from '@pocket-arcade/core';
import { isTile } from '../document/art.ts';
import { CLEAR, MARKS, flipped, sizeOf } from './pixels.ts';

export interface Pixels extends Size {
  /** As 0xRRGGBBAA, row by row. A clear pixel is 0. */
  colours: Uint32Array;
}

export const ROW_USES = ['down', 'up', 'right', 'left', 'none'] as const;
export type RowUse = (typeof ROW_USES)[number];

/** The size is that of one frame. */
export interface Cutting extends Size {
  kind: DrawingKind;
  /** How many of the picture's pixels, across and down, are one of the art's. */
  scale: number;
  /** Whether the colour of the top left corner stands for clear. */
  clearsCorner: boolean;
  /** Whether each piece is a drawing of its own, and not a frame. */
  isSeparate: boolean;
  /** Which way a figure faces in each row. */
  rows: readonly RowUse[];
}

export const KIND_NOUNS: Record<DrawingKind, string> = {
  tile: 'tile',
  joining: 'joining tile',
  figure: 'figure',
  thing: 'thing',
};
/** Art that is smaller than this is more likely plain than enlarged, and a frame more likely a part of one. */
const LEAST_SIDE = 8;
/** The share of a picture that the colour of its corners must have, to be taken for what is behind it. */
const LEAST_BACKDROP = 0.1;
/** How alike pieces that touch must be to be taken for frames, in a picture that is small enough to ask. */
const REPEATS = { likeness: 0.45, margin: 0.2, mostPixels: 2 ** 18 };
const USUAL_ROWS: readonly (readonly RowUse[])[] = [
  ['down'],
  ['down', 'right'],
  ['down', 'up', 'right'],
  ['down', 'none', 'right', 'up'],
];

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const divisorsOf = (number: number): number[] =>
  times(number, (index) => number - index).filter((each) => number % each === 0);
const commonDivisor = (one: number, other: number): number =>
  other === 0 ? one : commonDivisor(other, one % other);

/** How many times it may have been enlarged, the most first: its colour changes only at multiples of each. */
export function scalesOf({ width, height, colours }: Pixels): number[] {
  let scale = commonDivisor(width, height);
  for (let index = 1; index < colours.length && scale > 1; index++) {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (x % scale !== 0 && colours[index] !== colours[index - 1]) scale = commonDivisor(scale, x);
    if (y % scale !== 0 && colours[index] !== colours[index - width]) scale = commonDivisor(scale, y);
  }
  return divisorsOf(scale);
}

export function reduced(
  pixels: Pixels,
  { scale, clearsCorner }: Pick<Cutting, 'scale' | 'clearsCorner'>,
): Pixels {
  const [width, height] = [pixels.width / scale, pixels.height / scale];
  const colours = new Uint32Array(width * height).map((_, index) => {
    const colour = pixels.colours[scale * (Math.floor(index / width) * pixels.width + (index % width))] ?? 0;
    return clearsCorner && colour === pixels.colours[0] ? 0 : colour;
  });
  return { width, height, colours };
}

/** The share of the pixels that are not clear whose colour comes again so far on, going round at the edges. */
function likenessAt({ width, height, colours }: Pixels, [across, down]: Cell): number {
  let [same, all] = [0, 0];
  colours.forEach((colour, index) => {
    if (colour === 0) return;
    all += 1;
    const [x, y] = [((index % width) + across) % width, (Math.floor(index / width) + down) % height];
    if (colour === colours[y * width + x]) same += 1;
  });
  return same / all;
}

/** The length of the smallest equal pieces along an axis that are parted by clear lines, or else much alike. */
function pieceAlong(art: Pixels, axis: 'width' | 'height'): number {
  const isUsed = times(art[axis], () => false);
  art.colours.forEach((colour, index) => {
    if (colour !== 0) isUsed[axis === 'width' ? index % art.width : Math.floor(index / art.width)] = true;
  });
  const isParted = (length: number): boolean =>
    times(art[axis] / length, (piece) => piece * length).every(
      (start) => isUsed.slice(start, start + length).includes(true) && !(isUsed[start - 1] && isUsed[start]),
    );
  const likeness = (shift: number): number => likenessAt(art, axis === 'width' ? [shift, 0] : [0, shift]);
  // What is plain is alike at any distance, half a piece's too.
  const repeats = (length: number): boolean =>
    art.colours.length <= REPEATS.mostPixels &&
    likeness(length) >= Math.max(REPEATS.likeness, likeness(length >> 1) + REPEATS.margin);
  const lengths = divisorsOf(art[axis]).filter((length) => length >= LEAST_SIDE && length < art[axis]);
  return lengths.findLast(isParted) ?? lengths.findLast(repeats) ?? art[axis];
}

function guessFrame(art: Pixels, kind: DrawingKind): Size {
  const [width, height] = LARGEST_DRAWING[kind];
  return isTile({ kind })
    ? { width, height }
    : { width: pieceAlong(art, 'width'), height: pieceAlong(art, 'height') };
}

export function usualRows(count: number): RowUse[] {
  return times(count, (row) => USUAL_ROWS[Math.min(count, USUAL_ROWS.length) - 1]?.[row] ?? 'none');
}

export function guessCutting(pixels: Pixels, wanted?: DrawingKind, givenScale?: number): Cutting {
  const { width, height, colours } = pixels;
  const isOpaque = !colours.includes(0);
  const scales = scalesOf(pixels);
  const cutsInto = (kind: DrawingKind) => (scale: number) =>
    (width / scale) % LARGEST_DRAWING[kind][0] === 0 && (height / scale) % LARGEST_DRAWING[kind][1] === 0;
  const backdrop = colours.filter((colour) => colour === colours[0]).length / colours.length;
  const isInCorners = [width - 1, colours.length - width, colours.length - 1].every(
    (index) => colours[index] === colours[0],
  );
  const hasBackdrop = isOpaque && isInCorners && backdrop >= LEAST_BACKDROP && backdrop < 1;
  const kind = wanted ?? (isOpaque && !hasBackdrop && scales.some(cutsInto('tile')) ? 'tile' : 'thing');
  const isPlausible = (scale: number): boolean =>
    Math.min(width, height) > 2 * LEAST_SIDE && Math.max(width, height) / scale >= LEAST_SIDE;
  const scale = givenScale ?? scales.find(isTile({ kind }) ? cutsInto(kind) : isPlausible) ?? 1;
  const clearsCorner = hasBackdrop && !isTile({ kind });
  const frame = guessFrame(reduced(pixels, { scale, clearsCorner }), kind);
  const [across, down] = [width / scale / frame.width, Math.floor(height / scale / frame.height)];
  const [widest, tallest] = LARGEST_DRAWING.figure;
  const walks = (down === 3 || down === 4) && frame.width <= widest && frame.height <= tallest;
  return {
    ...frame,
    kind: !wanted && kind === 'thing' && walks ? 'figure' : kind,
    scale,
    clearsCorner,
    isSeparate: down > 1 || across > STORY_LIMITS.frames,
    rows: usualRows(down),
  };
}

/** For a picture that is laid out as a drawing's own PNG is, which has likely been changed elsewhere. */
export function cuttingLike(pixels: Pixels, drawing: Drawing): Cutting | undefined {
  const { width, height } = sizeOf(drawing);
  const rows = (
    [
      ['down', drawing.frames],
      ['up', drawing.up],
      ['right', drawing.side],
    ] as const
  ).flatMap(([use, frames]) => (frames ? use : []));
  const fits = pixels.height === rows.length * height && pixels.width % width === 0;
  return fits
    ? { kind: drawing.kind, width, height, scale: 1, clearsCorner: false, isSeparate: false, rows }
    : undefined;
}

/** A row of colours a list. */
type Piece = readonly Uint32Array[];

function checkSize(art: Pixels, { kind, width, height }: Cutting): void {
  const [widest, tallest] = LARGEST_DRAWING[kind];
  const noun = KIND_NOUNS[kind];
  if (width > widest || height > tallest)
    throw new Error(
      `Its frames of ${width} × ${height} are too large, as a ${noun} is ${widest} × ${tallest} pixels at most. Give a smaller frame, or a smaller picture.`,
    );
  if (art.width % width !== 0 || art.height % height !== 0)
    throw new Error(
      `Its ${art.width} × ${art.height} pixels do not divide into ${isTile({ kind }) ? `${noun}s` : 'frames'} of ${width} × ${height}.`,
    );
}

function drawingFrom(
  name: string,
  kind: DrawingKind,
  piecesFacing: (use: RowUse) => readonly Piece[],
): Drawing {
  const colours = new Set(
    ROW_USES.slice(0, -1)
      .flatMap(piecesFacing)
      .flatMap((piece) => piece.flatMap((row) => [...row])),
  );
  colours.delete(0);
  if (colours.size > MARKS.length)
    throw new Error(
      `It has ${colours.size} colours, and a drawing has ${MARKS.length} at most. It may be a photograph, or have been smoothed as it was enlarged.`,
    );
  const marks = new Map([...colours].map((colour, index) => [colour, MARKS.charAt(index)]));
  const written = (colour: number): string => `#${colour.toString(16).padStart(8, '0').replace(/ff$/, '')}`;
  const framesFacing = (use: RowUse): Frame[] =>
    piecesFacing(use).map((piece) =>
      piece.map((row) => Array.from(row, (colour) => marks.get(colour) ?? CLEAR).join('')),
    );
  const [frames, up, right] = [framesFacing('down'), framesFacing('up'), framesFacing('right')];
  const side = right.length > 0 ? right : framesFacing('left').map(flipped);
  const most = Math.max(frames.length, up.length, side.length);
  if (frames.length === 0) throw new Error('One row must face down.');
  if (most > STORY_LIMITS.frames)
    throw new Error(`That makes ${most} frames, and a drawing has ${STORY_LIMITS.frames} at most.`);
  const inks = Object.fromEntries([...marks].map(([colour, mark]) => [mark, written(colour)]));
  return { name, kind, inks, frames, ...(up.length > 0 && { up }), ...(side.length > 0 && { side }) };
}

/** Pieces that are wholly clear are left out. It throws a sentence for what no drawing can hold. */
export function cutSheet(pixels: Pixels, cutting: Cutting, name: string): Drawing[] {
  const { kind, width, height } = cutting;
  const art = reduced(pixels, cutting);
  checkSize(art, cutting);
  const [across, down] = [art.width / width, art.height / height];
  if (across * down > STORY_LIMITS.drawings)
    throw new Error(
      `That makes ${across * down} pieces, and a world has ${STORY_LIMITS.drawings} drawings at most.`,
    );
  const pieceAt = (column: number, row: number): Piece =>
    times(height, (y) => {
      const start = (row * height + y) * art.width + column * width;
      return art.colours.subarray(start, start + width);
    });
  const rows = times(down, (row) =>
    times(across, (column) => pieceAt(column, row)).filter((piece) =>
      piece.some((line) => line.some(Boolean)),
    ),
  );
  const pieces = rows.flat();
  if (pieces.length === 0) throw new Error('It is wholly clear.');
  if (kind === 'figure')
    return [drawingFrom(name, kind, (use) => rows.filter((_, row) => cutting.rows[row] === use).flat())];
  const groups = cutting.isSeparate ? pieces.map((piece) => [piece]) : [pieces];
  return groups.map((group) => drawingFrom(name, kind, (use) => (use === 'down' ? group : [])));
}
