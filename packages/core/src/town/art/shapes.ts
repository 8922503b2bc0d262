// Builds pictures from parts. It works on runs of a row, not on pixels, since a town is drawn as a page mounts.
import type { Frame } from '../../quest/drawing.ts';
import { INK, darker } from './inks.ts';

/** A picture, or a grid of one with white space between its rows. */
export type Part = Frame | string;
/** A part, how far its middle is right of the whole's, and how far its foot is above the whole's. */
export type Layer = readonly [part: Part, across?: number, up?: number];

export function rowsOf(part: Part): Frame {
  return typeof part === 'string' ? part.trim().split(/\s+/) : part;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function reversed(row: string): string {
  return row.split('').toReversed().join('');
}

export function symmetric(leftHalf: Part): Frame {
  return rowsOf(leftHalf).map((row) => row + reversed(row));
}

/** With other inks: each of `from` becomes the one at its place in `to`. */
export function reinked(part: Part, from: string, to: string): Frame {
  const any = new RegExp(`[${from}]`, 'g');
  return rowsOf(part).map((row) => row.replace(any, (ink) => to.charAt(from.indexOf(ink))));
}

export function shaded(part: Part): Frame {
  return rowsOf(part).map(darker);
}

/** Filled with a texture, which repeats. `insetAt` leaves so many pixels clear at both ends of a row. */
export function block(
  width: number,
  height: number,
  texture: Part,
  insetAt: (y: number) => number = () => 0,
): Frame {
  const rows = rowsOf(texture).map((row) => row.padEnd(width, row));
  return times(height, (y) => {
    const inset = Math.max(Math.round(insetAt(y)), 0);
    const margin = INK.clear.repeat(inset);
    return margin + (rows[y % rows.length] ?? '').slice(inset, width - inset) + margin;
  });
}

/** It widens by `slope` pixels a row to each side, from a top that is `top` wide. */
export function peak(width: number, height: number, texture: Part, slope = 1, top = 2): Frame {
  return block(width, height, texture, (y) => (width - top) / 2 - y * slope);
}

/** Its top `rise` rows are half an ellipse. */
export function arch(width: number, height: number, texture: Part, rise: number = width / 2): Frame {
  return block(width, height, texture, (y) => {
    const out = 1 - Math.min((y + 0.5) / rise, 1);
    return (width / 2) * (1 - Math.sqrt(1 - out * out));
  });
}

export function oval(width: number, height: number, texture: Part): Frame {
  const half = arch(width, height / 2, texture, height / 2);
  return [...half, ...half.toReversed()];
}

/** A shape that is lit from the left, and in shade past a share of its width. */
export function sideLit(shape: (texture: Part) => Frame, texture: Part, share = 0.5): Frame {
  const dark = shape(shaded(texture));
  return shape(texture).map((row, y) => {
    const edge = Math.round(row.length * share);
    return row.slice(0, edge) + (dark[y] ?? '').slice(edge);
  });
}

export function plotted(width: number, height: number, inkAt: (x: number, y: number) => string): Frame {
  return times(height, (y) => {
    let row = '';
    for (let x = 0; x < width; x++) row += inkAt(x, y);
    return row;
  });
}

const RUNS = /z+|[^.z]+/g;

/** Lays parts from the back to the front, on a picture just large enough. Shadow darkens what is under it. */
export function pile(...layers: Layer[]): Frame {
  let [reach, height] = [0, 0];
  const placed = layers.map(([part, across = 0, up = 0]) => {
    const rows = rowsOf(part);
    const width = rows[0]?.length ?? 0;
    const left = across - (width >> 1);
    reach = Math.max(reach, -left, left + width);
    height = Math.max(height, up + rows.length);
    return { rows, left, top: up + rows.length };
  });
  const whole = Array<string>(height).fill(INK.clear.repeat(2 * reach));
  for (const { rows, left, top } of placed) {
    rows.forEach((row, y) => {
      let line = whole[height - top + y] ?? '';
      for (let run; (run = RUNS.exec(row));) {
        const [start, end] = [reach + left + run.index, reach + left + RUNS.lastIndex];
        const inks = run[0][0] === INK.shadow ? darker(line.slice(start, end)) : run[0];
        line = line.slice(0, start) + inks + line.slice(end);
      }
      whole[height - top + y] = line;
    });
  }
  return whole;
}

/** A pile with a dark line round it, which makes it a pixel larger on every side. */
export function outlined(...layers: Layer[]): Frame {
  const shape = pile(...layers);
  const dark = shape.map((row) => row.replace(/[^.]/g, INK.outline));
  return pile([dark], [dark, -1, 1], [dark, 1, 1], [dark, 0, 2], [shape, 0, 1]);
}

/** Stands a picture on its shadow, which falls to the right. */
export function grounded(picture: Frame, width: number): Frame {
  return pile([oval(width, 6, INK.shadow), 2], [picture, 0, 2]);
}
