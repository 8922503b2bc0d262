import {
  BARE,
  MOST_LAYERS,
  SIDE_STEPS,
  freeMark,
  type Atlas,
  type Cell,
  type Quest,
  type Room,
  type TileKind,
} from '@pocket-arcade/core';
import type { Stack } from './board.ts';
import { between, shifted, withMarks } from './cells.ts';
import { HEDGE_TILE } from './maze-board.ts';

/** A tile from a level text whose name fixes its edge, as `WaterTL` does. */
const EDGED = /^(Rock|Tree|Water)[TMB][LMR]$/;

export function isSameTile(one: TileKind, other: TileKind): boolean {
  return (
    one.name === other.name &&
    one.look === other.look &&
    one.blocksMove === other.blocksMove &&
    one.blocksSight === other.blocksSight
  );
}

/** The same tile, with an edge that follows from its neighbours. */
export function withFreeEdge(tile: TileKind): TileKind {
  return EDGED.test(tile.name) ? { ...tile, name: tile.name.slice(0, -2) } : tile;
}

export function isSameStack(one: Stack, other: Stack): boolean {
  return (
    one.length === other.length &&
    one.every((tile, level) => isSameTile(withFreeEdge(tile), withFreeEdge(other[level] ?? tile)))
  );
}

/** Fixed edges beside a change are set free, where the change is of their own kind. */
function freedEdges(atlas: Atlas, changes: readonly (readonly [Cell, Stack])[]): [Cell, Stack][] {
  return changes.flatMap(([cell, stack]) => {
    const looks = new Set([...stack, ...atlas.tilesAt(...cell)].map(({ look }) => look));
    return SIDE_STEPS.flatMap((step): [Cell, Stack][] => {
      const beside = shifted(cell, step);
      const tiles = atlas.tilesAt(...beside);
      return tiles.some(({ name, look }) => EDGED.test(name) && looks.has(look))
        ? [[beside, tiles.map(withFreeEdge)]]
        : [];
    });
  });
}

function repainted(room: Room, cells: ReadonlyMap<string, [Cell, string[]]>): Room {
  const before = [room.rows, ...(room.layers ?? [])];
  const depth = [...cells.values()].reduce((most, [, marks]) => Math.max(most, marks.length), before.length);
  const blank = room.rows.map((row) => BARE.repeat(row.length));
  const [rows = blank, ...above] = Array.from({ length: Math.min(depth, MOST_LAYERS + 1) }, (_, level) =>
    withMarks(
      before[level] ?? blank,
      [...cells.values()].map(([at, marks]) => [at, marks[level] ?? BARE] as const),
    ),
  );
  const layers = above.filter((layer) => layer.join('') !== blank.join(''));
  const { layers: _old, ...rest } = room;
  return { ...rest, rows, ...(layers.length > 0 && { layers }) };
}

export function paintQuest(quest: Quest, atlas: Atlas, changes: readonly (readonly [Cell, Stack])[]): Quest {
  let { legend } = quest;
  const marks = new Map<TileKind, string>();

  function markOf(given: TileKind): string {
    // A hedge pasted from a maze grows into a tree.
    const tile = isSameTile(given, HEDGE_TILE) ? { ...given, name: 'Tree', look: 'tree' } : given;
    const mark =
      marks.get(given) ??
      Object.entries(legend).find(([, each]) => isSameTile(each, tile))?.[0] ??
      freeMark(legend, tile.look);
    if (!legend[mark]) legend = { ...legend, [mark]: tile };
    marks.set(given, mark);
    return mark;
  }

  const real = changes.filter(
    ([cell, stack]) => atlas.roomAt(...cell) && !isSameStack(atlas.tilesAt(...cell), stack),
  );
  if (real.length === 0) return quest;

  const byRoom = new Map<Room | undefined, Map<string, [Cell, string[]]>>();
  for (const [cell, stack] of [...freedEdges(atlas, real), ...real]) {
    const room = atlas.roomAt(...cell);
    const at = between(atlas.cellOf({ room: room?.at ?? [0, 0], at: [0, 0] }), cell);
    const cells = byRoom.get(room) ?? new Map<string, [Cell, string[]]>();
    byRoom.set(room, cells.set(at.join(), [at, stack.map((tile) => markOf(withFreeEdge(tile)))]));
  }
  const rooms = quest.rooms.map((room) => {
    const cells = byRoom.get(room);
    return cells ? repainted(room, cells) : room;
  });
  return { ...quest, legend, rooms };
}
