// Lays the sheets of a survey on one plane of cells.
import type { Cell, Point, Rectangle, Size } from '@pocket-arcade/core';
import { commonStep } from '../files/numbers.ts';
import { LevelError, listOf, quote } from '../files/refusal.ts';
import { boundsOf, usedBounds, type Chunk, type Marker, type Sheet } from './survey.ts';

export interface Area extends Rectangle {
  name: string;
}

export interface PlacedMarker extends Omit<Marker, 'box' | 'route'> {
  /** The cell that its middle is in. */
  cell: Cell;
  /** The cells whose middles it covers, or else that one. */
  covers: Rectangle;
  route: Cell[];
}

export interface Plane {
  /** Where each sheet lies. */
  areas: Area[];
  /** `depth` counts the layers of one sheet. */
  layers: { path: string; depth: number; chunks: Chunk[] }[];
  markers: PlacedMarker[];
}

/** Enough cells for a row of the usual rooms to fit between two groups. */
const GAP = 23;

// Adding 0 makes a plain zero of a negative one.
const round = (cells: number): number => Math.round(cells) + 0;
/** A point on a grid line belongs to the cell after it, whatever the rounding of a turn. */
const floor = (cells: number): number => Math.floor(cells + 1e-9) + 0;

function moved<Thing extends Point>(thing: Thing, by: Point): Thing {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y };
}

/** A sheet's layers and markers, with the corner of its grid at `corner`. */
function flatten(sheet: Sheet, path: string | undefined, cell: Size, corner: Point): Omit<Plane, 'areas'> {
  // The walls make the grid, so an offset that they share with the markers moves nothing.
  const origin = sheet.layers.find((layer) => layer.path === path)?.offset ?? { x: 0, y: 0 };
  const inCells = ({ x, y }: Point): Point => ({
    x: corner.x + (x - origin.x) / cell.width,
    y: corner.y + (y - origin.y) / cell.height,
  });
  const cellOf = (point: Point): Cell => [floor(inCells(point).x), floor(inCells(point).y)];

  const layers = sheet.layers
    .filter((layer) => layer.cell.width === cell.width && layer.cell.height === cell.height)
    .map((layer, depth) => {
      const { x, y } = inCells(layer.offset);
      return {
        path: layer.path,
        depth,
        chunks: layer.chunks.map((chunk) => moved(chunk, { x: round(x), y: round(y) })),
      };
    });
  const markers = sheet.markers.map(({ box, route, ...rest }): PlacedMarker => {
    const middle = cellOf({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    const [from, to] = [inCells(box), inCells({ x: box.x + box.width, y: box.y + box.height })];
    const [width, height] = [round(to.x) - round(from.x), round(to.y) - round(from.y)];
    const covers = {
      ...(width > 1 ? { x: round(from.x), width } : { x: middle[0], width: 1 }),
      ...(height > 1 ? { y: round(from.y), height } : { y: middle[1], height: 1 }),
    };
    return { ...rest, cell: middle, covers, route: route.map(cellOf) };
  });
  return { layers, markers };
}

function cellSizeOf(sheets: readonly Sheet[], path: string | undefined, notes: string[]): Size {
  const cellOf = ({ layers }: Sheet): Size | undefined => layers.find((layer) => layer.path === path)?.cell;
  const [cell = { width: 1, height: 1 }] = [
    ...sheets.flatMap((sheet) => cellOf(sheet) ?? []),
    sheets[0]?.cell,
  ];
  const odd = sheets.find((sheet) => {
    const { width, height } = cellOf(sheet) ?? cell;
    return width !== cell.width || height !== cell.height;
  });
  if (odd)
    throw new LevelError(
      `The cells of ${quote(odd.name)} are not ${cell.width} × ${cell.height} pixels, as the others' are.`,
    );
  const without = sheets.filter((sheet) => !cellOf(sheet)).map(({ name }) => quote(name));
  if (path !== undefined && without.length > 0)
    notes.push(`These have no layer ${quote(path)}: ${listOf(without)}.`);
  return cell;
}

interface Placing {
  sheet: Sheet;
  corner: Point;
  area: Area;
}

/** Places the sheets of one group, from 0, 0. A sheet that ends in part of a cell takes the whole of it. */
function placeGroup(sheets: readonly Sheet[], path: string | undefined, cell: Size): Placing[] {
  let next = { x: 0, y: 0 };
  const placings = sheets.map((sheet) => {
    const { place, size, name } = sheet;
    const corner =
      typeof place === 'string' ? next : { x: round(place.x / cell.width), y: round(place.y / cell.height) };
    const area = size
      ? { ...corner, width: Math.ceil(size.width / cell.width), height: Math.ceil(size.height / cell.height) }
      : (usedBounds(flatten(sheet, path, cell, corner).layers.flatMap(({ chunks }) => chunks)) ?? {
          ...corner,
          width: 0,
          height: 0,
        });
    next = moved(corner, place === 'down' ? { x: 0, y: area.height } : { x: area.width, y: 0 });
    return { sheet, corner, area: { ...area, name } };
  });
  const { x = 0, y = 0 } = boundsOf(placings.map(({ area }) => area).filter(hasCells)) ?? {};
  // A map that stands alone keeps its own numbering.
  return sheets[0]?.name === '' ? placings : shifted(placings, { x: -x, y: -y });
}

function hasCells({ width, height }: Size): boolean {
  return width * height > 0;
}

function shifted(placings: readonly Placing[], by: Point): Placing[] {
  return placings.map(({ sheet, corner, area }) => ({
    sheet,
    corner: moved(corner, by),
    area: moved(area, by),
  }));
}

/** The grid is that of the layer at `path`. Groups lie below one another, in step with their sheets' heights. */
export function layOut(sheets: readonly Sheet[], path: string | undefined, notes: string[]): Plane {
  const cell = cellSizeOf(sheets, path, notes);
  const groups = [...new Set(sheets.map(({ group }) => group))].map((group) =>
    placeGroup(
      sheets.filter((sheet) => sheet.group === group),
      path,
      cell,
    ),
  );
  const step = commonStep(groups.flat().flatMap(({ area }) => [area.y, area.height])) || 1;
  let top = 0;
  const placings = groups.flatMap((group) => {
    const lowered = shifted(group, { x: 0, y: top });
    top = Math.max(...lowered.map(({ area }) => area.y + area.height)) + Math.ceil(GAP / step) * step;
    return lowered;
  });

  if (groups.length > 1)
    notes.push(`Its ${groups.length} worlds or floors were laid below one another, and apart.`);
  const askew = sheets.filter(
    ({ place }) => typeof place !== 'string' && (place.x % cell.width || place.y % cell.height),
  );
  if (sheets.length > 1 && askew.length > 0)
    notes.push(
      `These were moved to the nearest whole cell: ${listOf(askew.map(({ name }) => quote(name)))}.`,
    );
  const flat = placings.map(({ sheet, corner }) => flatten(sheet, path, cell, corner));
  return {
    areas: placings.map(({ area }) => area).filter(hasCells),
    layers: flat.flatMap(({ layers }) => layers),
    markers: flat.flatMap(({ markers }) => markers),
  };
}

/** Says how many cells between and beside several sheets none covers, since no wall is ever added to close them. */
export function noteUncovered({ areas }: Plane, cells: number, notes: string[]): void {
  const uncovered = cells - areas.reduce((sum, { width, height }) => sum + width * height, 0);
  if (uncovered > 0 && areas.length > 1)
    notes.push(`${uncovered} cells lie outside what the file draws, and were left open.`);
}
