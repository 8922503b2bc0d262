import {
  FIGURES,
  MOST_CELLS_A_SIDE,
  QUEST_FORMAT,
  QUEST_VERSION,
  anything,
  check,
  createEntityReader,
  flag,
  oneOf,
  readQuest,
  text,
  wholeNumber,
  type Cell,
  type Rectangle,
  type Size,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import * as v from 'valibot';
import type { Stack, Thing } from './board.ts';
import { boardOf } from './board-of.ts';
import { cellsIn, isInside, shifted } from './cells.ts';
import { land, movedTo } from './edits.ts';
import type { Kit } from './kit.ts';
import { isNothing, type Loss } from './loss.ts';

/** A piece of a level, counted from its own top left. It fits into any level, of either kind. */
export interface Clip extends Size {
  /** Row by row. Without them, the clip is only its things. */
  stacks: readonly Stack[];
  things: readonly Thing[];
  /** What it uses of the world that it was copied from, which `origin` names. */
  luggage?: Kit & { origin: string };
}

function thingsIn(level: Level, area: Rectangle): Thing[] {
  return boardOf(level)
    .things()
    .filter(({ cell }) => isInside(area, cell));
}

export function copyArea(level: Level, area: Rectangle): Clip {
  const board = boardOf(level);
  const things = thingsIn(level, area).map((thing) =>
    movedTo(thing, shifted(thing.cell, [-area.x, -area.y])),
  );
  return {
    width: area.width,
    height: area.height,
    stacks: cellsIn(area).map((cell) => board.stackAt(cell)),
    things,
  };
}

export function copyThing(thing: Thing): Clip {
  return { width: 1, height: 1, stacks: [], things: [movedTo(thing, [0, 0])] };
}

export function clearArea(level: Level, area: Rectangle): Level {
  const bare = boardOf(level).paint(cellsIn(area).map((cell) => [cell, []]));
  return boardOf(bare).remove(thingsIn(level, area).map(({ id }) => id));
}

/** The clip as a copy for this level: its things have free ids, and those that cannot be here again are gone. */
export function admitted(level: Level, clip: Clip): Clip {
  const board = boardOf(level);
  const present = new Set(board.things().map(({ id }) => id));
  return { ...clip, things: board.admit(clip.things).filter(({ id }) => !present.has(id)) };
}

function cellOfStack({ width }: Clip, index: number, [x, y]: Cell): Cell {
  return [x + (index % width), y + Math.floor(index / width)];
}

/** What would fall outside the level, with the clip's top left at a cell. */
export function overhangOf(level: Level, clip: Clip, corner: Cell): Loss {
  const board = boardOf(level);
  return {
    stacks: clip.stacks.filter(
      (stack, index) => stack.length > 0 && !board.areaAt(cellOfStack(clip, index, corner)),
    ),
    things: clip.things.filter(({ cell }) => !board.areaAt(shifted(cell, corner))),
  };
}

/** Null where any of its tiles or things would fall outside the level and be lost. */
export function stamp(level: Level, clip: Clip, corner: Cell): Level | null {
  if (!isNothing(overhangOf(level, clip, corner))) return null;
  const painted = boardOf(level).paint(
    clip.stacks.map((stack, index) => [cellOfStack(clip, index, corner), stack]),
  );
  return land(
    painted,
    clip.things.map((thing) => movedTo(thing, shifted(thing.cell, corner))),
  );
}

export type Turn = 'flip-across' | 'flip-down' | 'rotate';

export function turned(clip: Clip, turn: Turn): Clip {
  const { width, height } = clip;
  const size = turn === 'rotate' ? { width: height, height: width } : { width, height };
  const moves: Record<Turn, (cell: Cell) => Cell> = {
    rotate: ([x, y]) => [height - 1 - y, x],
    'flip-across': ([x, y]) => [width - 1 - x, y],
    'flip-down': ([x, y]) => [x, height - 1 - y],
  };
  const to = moves[turn];
  const stacks: Stack[] = [];
  for (const [index, stack] of clip.stacks.entries()) {
    const [x, y] = to([index % width, Math.floor(index / width)]);
    stacks[y * size.width + x] = stack;
  }
  return {
    ...size,
    stacks,
    things: clip.things.map((thing) => ({ ...thing, cell: to(thing.cell), route: thing.route.map(to) })),
  };
}

const OPENING = '{"format":"pocket-arcade/clip"';

/** As text, so that it can go through the system's clipboard to another tab. */
export function writeClip({ stacks, ...rest }: Clip): string {
  const written = stacks.map((stack) => JSON.stringify(stack));
  const kinds = [...new Set(written)];
  return JSON.stringify({
    format: 'pocket-arcade/clip',
    ...rest,
    kinds: kinds.map((kind): unknown => JSON.parse(kind)),
    cells: written.map((kind) => kinds.indexOf(kind)),
  });
}

/** A kit is what a world with no rooms has. */
function readKit(kit: object): Kit {
  const empty = { format: QUEST_FORMAT, version: QUEST_VERSION, name: '', roomSize: [1, 1], legend: {} };
  const { tokens, art, works } = readQuest({ ...kit, ...empty, rooms: [], entities: [] }, 'clip');
  return { tokens, art, works };
}

/** Null for text that is not a clip. */
export function readClip(written: string): Clip | null {
  if (!written.startsWith(OPENING)) return null;
  const side = wholeNumber(1, 8 * MOST_CELLS_A_SIDE);
  const cell = v.tuple([wholeNumber(-1e6, 1e6), wholeNumber(-1e6, 1e6)]);
  const schema = v.object({
    width: side,
    height: side,
    kinds: v.array(
      v.array(v.object({ name: text(), blocksMove: flag(), blocksSight: flag(), look: text() })),
    ),
    cells: v.array(wholeNumber(0, 1e6)),
    things: v.array(v.object({ id: text(), cell, what: anything(), route: v.array(cell) })),
    luggage: v.optional(v.looseObject({ origin: text() })),
  });
  const { kinds, cells, things, luggage, ...size } = check(schema, JSON.parse(written), 'clip');
  const isWhole =
    (cells.length === size.width * size.height || (cells.length === 0 && things.length === 1)) &&
    things.every((thing) => isInside({ x: 0, y: 0, ...size }, thing.cell));
  if (!isWhole)
    throw new Error(`The clip's cells and things do not fit its size of ${size.width} × ${size.height}.`);
  const readEntity = createEntityReader();
  const readWhat = (what: unknown): Thing['what'] =>
    typeof what === 'string' ? check(oneOf(FIGURES), what, 'clip') : readEntity(what, 'clip');
  return {
    ...size,
    stacks: cells.map((kind) => kinds[kind] ?? []),
    things: things.map((thing) => ({ ...thing, what: readWhat(thing.what) })),
    ...(luggage && { luggage: { origin: luggage.origin, ...readKit(luggage) } }),
  };
}
