import { clamp, type Cell, type Rectangle, type Size } from '@pocket-arcade/core';

export function isSameCell(one: Cell, other: Cell): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function shifted([x, y]: Cell, [across, down]: Cell): Cell {
  return [x + across, y + down];
}

/** The shift that takes one cell to another. */
export function between(from: Cell, to: Cell): Cell {
  return [to[0] - from[0], to[1] - from[1]];
}

export function isInside({ x, y, width, height }: Rectangle, [across, down]: Cell): boolean {
  return across >= x && down >= y && across < x + width && down < y + height;
}

export function spanning(from: Cell, to: Cell): Rectangle {
  const [across, down] = between(from, to);
  return {
    x: Math.min(from[0], to[0]),
    y: Math.min(from[1], to[1]),
    width: Math.abs(across) + 1,
    height: Math.abs(down) + 1,
  };
}

export function oneCell(cell: Cell): Rectangle {
  return spanning(cell, cell);
}

export function middleCell({ x, y, width, height }: Rectangle): Cell {
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
}

export function isEmpty({ width, height }: Size): boolean {
  return width * height === 0;
}

/** The top left nearest to a cell from which something of a size stays inside an area, as far as it can. */
export function pulledInside({ x, y, width, height }: Rectangle, size: Size, [across, down]: Cell): Cell {
  return [
    Math.max(x, Math.min(across, x + width - size.width)),
    Math.max(y, Math.min(down, y + height - size.height)),
  ];
}

export function overlap(one: Rectangle, other: Rectangle): Rectangle {
  const x = Math.max(one.x, other.x);
  const y = Math.max(one.y, other.y);
  const width = Math.max(0, Math.min(one.x + one.width, other.x + other.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(one.y + one.height, other.y + other.height) - y) };
}

export function widened({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Row by row. */
export function cellsIn({ x, y, width, height }: Rectangle): Cell[] {
  return Array.from({ length: width * height }, (_, index) => [
    x + (index % width),
    y + Math.floor(index / width),
  ]);
}

export function outline(area: Rectangle): Cell[] {
  const sides = [
    { ...area, height: 1 },
    { ...area, y: area.y + area.height - 1, height: 1 },
    { ...area, width: 1 },
    { ...area, x: area.x + area.width - 1, width: 1 },
  ];
  return sides.flatMap(cellsIn);
}

/** A line whose cells share sides and not only corners, so that a path drawn with it can be walked. */
export function line(from: Cell, to: Cell): Cell[] {
  const [across, down] = between(from, to);
  const cells = [from];
  for (let x = 0, y = 0; x < Math.abs(across) || y < Math.abs(down);) {
    if ((x + 0.5) * Math.abs(down) < (y + 0.5) * Math.abs(across)) x += 1;
    else y += 1;
    cells.push(shifted(from, [x * Math.sign(across), y * Math.sign(down)]));
  }
  return cells;
}

export interface Mirror {
  across: boolean;
  down: boolean;
}

/** A cell, and its reflections in the middle lines of an area. */
export function reflections([x, y]: Cell, area: Rectangle, mirror: Mirror): Cell[] {
  const xs = mirror.across ? [x, 2 * area.x + area.width - 1 - x] : [x];
  const ys = mirror.down ? [y, 2 * area.y + area.height - 1 - y] : [y];
  return xs.flatMap((across) => ys.map((down): Cell => [across, down]));
}

/** Rows of characters with some replaced. Rows that do not change are the same strings as before. */
export function withMarks(
  rows: readonly string[],
  marks: Iterable<readonly [Cell, string]>,
): readonly string[] {
  const changed = new Map<number, string[]>();
  for (const [[x, y], mark] of marks) {
    const row = changed.get(y) ?? rows[y];
    if (row?.[x] === undefined || row[x] === mark) continue;
    const cells = typeof row === 'string' ? row.split('') : row;
    cells[x] = mark;
    changed.set(y, cells);
  }
  return changed.size === 0 ? rows : rows.map((row, y) => changed.get(y)?.join('') ?? row);
}

/** How many cells to add at each side. A negative number takes them away. */
export interface Growth {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** New cells are `blank`. Without it, each is like the nearest that there was. */
export function grown(
  rows: readonly string[],
  { left, top, right, bottom }: Growth,
  blank?: string,
): string[] {
  const width = rows[0]?.length ?? 0;
  const markAt = (x: number, y: number): string | undefined =>
    rows[y]?.[x] ?? blank ?? rows[clamp(y, 0, rows.length - 1)]?.[clamp(x, 0, width - 1)];
  return Array.from({ length: rows.length + top + bottom }, (_, y) =>
    Array.from({ length: width + left + right }, (__, x) => markAt(x - left, y - top)).join(''),
  );
}
