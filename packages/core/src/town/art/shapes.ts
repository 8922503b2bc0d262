// Builds pictures from parts. It works on runs of a row, not on pixels, since a town is drawn as a page mounts.
import type { Frame } from '../../quest/drawing.ts';
import { inTurn, times } from '../lists.ts';
import { CLEAR, OUTLINE, SHADOW, darker } from './inks.ts';

/** A picture, or a grid of one with white space between its rows. */
export type Part = Frame | string;
/** A part, how far its middle is right of the whole's, and how far its foot is above the whole's. */
export type Layer = readonly [part: Part, across?: number, up?: number];

export function rowsOf(part: Part): Frame {
  return typeof part === 'string' ? part.trim().split(/\s+/) : part;
}

export function flipped(part: Part): Frame {
  return rowsOf(part).map((row) => row.split('').toReversed().join(''));
}

/** With other inks: each of `from` becomes the one at its place in `to`. */
export function reinked(part: Part, from: string, to: string): Frame {
  return rowsOf(part).map((row) => row.replace(/[^.]/g, (ink) => to[from.indexOf(ink)] ?? ink));
}

/** Filled with a texture, which repeats. `insetAt` leaves so many pixels clear at both ends of a row. */
export function block(width: number, height: number, texture: Part, insetAt?: (y: number) => number): Frame {
  const rows = rowsOf(texture);
  return times(height, (y) => {
    const row = inTurn(rows, y);
    const inset = Math.round(insetAt?.(y) ?? 0);
    const margin = ''.padEnd(inset, CLEAR);
    return margin + row.padEnd(width, row).slice(margin.length, width - margin.length) + margin;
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

/** A texture for a shape that is lit from the left, and in shade from the column `edge` on. */
export function sideLit(texture: Part, edge: number): Frame {
  return rowsOf(texture).map((row) => ''.padEnd(edge, row) + ''.padEnd(edge, darker(row)));
}

const RUNS = /z+|[^.z]+/g;

/** Lays a row over a line from a column on. Its shadow darkens what is under it. */
function overlay(line: string, row: string, left: number, ink?: string): string {
  for (let run; (run = RUNS.exec(row));) {
    const start = left + run.index;
    const end = left + RUNS.lastIndex;
    const inks = ink?.repeat(end - start) ?? (run[0][0] === SHADOW ? darker(line.slice(start, end)) : run[0]);
    line = line.slice(0, start) + inks + line.slice(end);
  }
  return line;
}

/** Lays parts from the back to the front, on a picture that is just large enough. */
export function pile(...layers: Layer[]): Frame {
  let reach = 0;
  let height = 0;
  const placed = layers.map(([part, across = 0, up = 0]) => {
    const rows = rowsOf(part);
    const width = inTurn(rows, 0).length;
    const left = across - (width >> 1);
    reach = Math.max(reach, -left, left + width);
    height = Math.max(height, up + rows.length);
    return { rows, left, top: up + rows.length };
  });
  const whole = times(height, () => CLEAR.repeat(2 * reach));
  for (const { rows, left, top } of placed) {
    let y = height - top;
    for (const row of rows) whole[y] = overlay(inTurn(whole, y++), row, reach + left);
  }
  return whole;
}

/** A pile with a dark line round it, which makes it a pixel larger on every side. */
export function outlined(...layers: Layer[]): Frame {
  const rows = pile(...layers);
  const blank = CLEAR.repeat(inTurn(rows, 0).length + 2);
  return times(rows.length + 2, (y) => {
    const edged = `.${rows[y - 1] ?? ''}.`
      .replace(/\.(?=[^.])/g, OUTLINE)
      .replace(/([^.])\./g, `$1${OUTLINE}`);
    if (edged.length > 2 && !edged.includes(CLEAR)) return edged;
    return overlay(
      overlay(overlay(blank, rows[y - 2] ?? '', 1, OUTLINE), rows[y] ?? '', 1, OUTLINE),
      edged,
      0,
    );
  });
}

/** An outlined pile that stands on its shadow, which falls to the right. */
export function standing(...layers: Layer[]): Frame {
  const picture = outlined(...layers);
  return pile([oval(inTurn(picture, 0).length, 6, SHADOW), 2], [picture, 0, 2]);
}

/** An outlined pile that bobs on the water. */
export function afloat(...layers: Layer[]): Frame[] {
  const picture = outlined(...layers);
  const ripple = pile([block(2, picture.length + 2, CLEAR)], [oval(inTurn(picture, 0).length, 4, 'CCDC')]);
  return [2, 2, 1, 1].map((up) => pile([ripple], [picture, 0, up]));
}

/** A pile that is the size of a cell, as a tile must be. */
export function tile(...layers: Layer[]): Frame {
  return pile([block(16, 16, CLEAR)], ...layers);
}

/** A part to the left and to the right. */
export function pair(part: Part, across: number, up?: number): Layer[] {
  return [
    [part, -across, up],
    [part, across, up],
  ];
}
