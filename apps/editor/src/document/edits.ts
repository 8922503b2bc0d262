import {
  QUEST_FORMAT,
  SIDE_STEPS,
  createEntityReader,
  type Cell,
  type EntityKind,
  type Figure,
  FIGURES,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Stack, Thing } from './board.ts';
import { boardOf, thingById } from './board-of.ts';
import { between, cellsIn, isInside, isSameCell, reflections, shifted, type Mirror } from './cells.ts';
import { isWayThrough } from './quest-board.ts';
import { withRoomForAmounts } from './tokens.ts';

export type ThingKind = Figure | EntityKind;

export function kindOfThing({ what }: Thing): ThingKind {
  return typeof what === 'string' ? what : what.kind;
}

/** Mirroring is about the middle of the maze, or of each cell's own room. */
export function draw(level: Level, cells: readonly Cell[], stack: Stack, mirror: Mirror): Level {
  const board = boardOf(level);
  const all = cells.flatMap((cell) => {
    const area = board.areaAt(cell);
    return area ? reflections(cell, area, mirror) : [];
  });
  return board.paint(all.map((cell) => [cell, stack]));
}

/** The cells that look like the first and touch it, within its room. */
export function patchAt(level: Level, start: Cell): Cell[] {
  const board = boardOf(level);
  const area = board.areaAt(start);
  if (!area) return [];
  const lookOf = (cell: Cell): string =>
    board
      .stackAt(cell)
      .map(({ look, name }) => look || name)
      .join();
  const look = lookOf(start);
  const waiting = new Uint8Array(
    cellsIn(area).map((cell) => Number(lookOf(cell) === look && !isSameCell(cell, start))),
  );
  const patch = [start];
  for (const cell of patch) {
    for (const next of SIDE_STEPS.map((step) => shifted(cell, step))) {
      const index = (next[1] - area.y) * area.width + next[0] - area.x;
      if (!isInside(area, next) || !waiting[index]) continue;
      waiting[index] = 0;
      patch.push(next);
    }
  }
  return patch;
}

/** The thing somewhere else, with its patrol moved along. */
export function movedTo(thing: Thing, cell: Cell): Thing {
  return { ...thing, cell, route: thing.route.map((point) => shifted(point, between(thing.cell, cell))) };
}

const readEntity = createEntityReader();

export function createThing(kind: ThingKind, fields: object = {}): Thing {
  const figure = FIGURES.find((each) => each === kind);
  return {
    id: '',
    cell: [0, 0],
    route: [],
    what: figure ?? readEntity({ ...fields, id: kind, kind, room: [0, 0], at: [0, 0] }, kind),
  };
}

/** The level with a thing's fields changed. It throws for what a file could not hold. */
export function withChanged(level: Level, thing: Thing): Level {
  const before = thingById(level, thing.id)?.what;
  if (level.format !== QUEST_FORMAT || typeof before !== 'object') return level;
  const what = readEntity(thing.what, before.kind);
  return boardOf(withRoomForAmounts(level, before, what)).put([{ ...thing, what }]);
}

/** Two with the same niche would look and act like one. Those that come and go at different times do not. */
function nicheOf({ cell, what }: Thing): string {
  return JSON.stringify(
    typeof what === 'string' ? what : [cell, what.kind, what.when ?? [], 'footing' in what && what.footing],
  );
}

/** Puts things down. Each replaces any of its own kind in its cell, and a door or a warp clears its wall. */
export function land(level: Level, things: readonly Thing[]): Level {
  const board = boardOf(level);
  const [ids, niches] = [new Set(things.map(({ id }) => id)), new Set(things.map(nicheOf))];
  const replaced = board.things().filter((thing) => !ids.has(thing.id) && niches.has(nicheOf(thing)));
  const landed = boardOf(boardOf(board.remove(replaced.map(({ id }) => id))).put(things));
  const doors = things.filter(({ what }) => isWayThrough(what));
  return landed.paint(doors.map(({ cell }) => [cell, landed.stackAt(cell)]));
}

/** Adds a thing. One that a level has only once is moved there instead. Null where it cannot be. */
export function place(level: Level, thing: Thing, cell: Cell): Level | null {
  const board = boardOf(level);
  const admitted = board.admit([movedTo(thing, cell)]);
  return admitted.length > 0 && board.areaAt(cell) ? land(level, admitted) : null;
}
