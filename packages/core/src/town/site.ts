// Turns a plan into a room. A mark of the standard legend is that tile, and these are the plans' own:
// `<`, `>` and `|` are lanes to the next room on the left, on the right, and above or below;
// `c` is paving and `r` reeds; `@` is where a visitor arrives, `x` a way out, `V` whoever keeps the place,
// `s` a stroller, `k` a cat, `w` a cat that is wished for, `d` a duckling and `u` its mother.
import type { Cell } from '../grid/grid.ts';
import type { Area } from '../quest/kinds.ts';
import { BARE, type Entity, type Room } from '../quest/quest.ts';
import { reversed, rowsOf, times } from './art/shapes.ts';
import type { Draft } from './draft.ts';
import { clipped } from './speech.ts';

export const ROOM_SIZE: Cell = [16, 12];
const [WIDTH, HEIGHT] = ROOM_SIZE;

export interface Survey {
  at: Cell;
  name: string;
  area: Area;
  plan: string;
  isMirrored: boolean;
  /** The marks of the lanes that lead to another room. */
  lanes: string;
}

export interface Site extends Survey {
  draft: Draft;
  /** The plan's mark for each cell, row after row. */
  marks: string;
  /** The marks of each cell's tiles, from the bottom up. */
  tiles: string[];
}

type Unplaced<Each = Entity> = Each extends Entity
  ? Omit<Each, 'id' | 'room' | 'at'> & { id?: string }
  : never;

const STACKS: Readonly<Record<string, string>> = { c: ':c', r: '~r', x: ',', X: 'X?' };
const GROUNDS = 'c:~_,';
const WHOLE_TILES = `${GROUNDS}.=T*+#mhfvyrxXRBWSD`;
/** These tiles, and all the marks that are no tile, stand on the ground that is round them. */
const PROPS = 'bOo&!t%';
const INVISIBLE_WALL = '?';

function indexOf([x, y]: Cell): number {
  return y * WIDTH + x;
}

/** A lane that leads nowhere is a flower border, and an edge with no room beyond it is closed. */
function marksOf({ plan, area, isMirrored, lanes }: Survey): string {
  const rows = rowsOf(plan).map((row) => (isMirrored ? reversed(row) : row));
  const border = area === 'house' ? 'R' : 'T';
  return rows.join('').replace(/[.,*<>|]/g, (mark, index: number) => {
    const [x, y] = [index % WIDTH, Math.floor(index / WIDTH)];
    const lane = mark === '|' || y === 0 || y === HEIGHT - 1 ? '|' : x < WIDTH / 2 ? '<' : '>';
    const isEdge = x === 0 || x === WIDTH - 1 || y === 0 || y === HEIGHT - 1;
    if (isEdge && !lanes.includes(lane)) return border;
    return '<>|'.includes(mark) ? (lanes.includes(lane) ? ':' : '*') : mark;
  });
}

export function createSite(draft: Draft, survey: Survey): Site {
  const marks = marksOf(survey);
  const grounds = marks.split('');
  const tiles = grounds.map((mark, index) => {
    if (WHOLE_TILES.includes(mark)) return STACKS[mark] ?? mark.replace(BARE, '');
    // A numbered place under a wall is on that wall.
    if (Number(mark) && marks[index - WIDTH] === 'R') return 'R';
    const round = [-WIDTH, -1, 1, WIDTH].map((step) => grounds[index + step]).join('');
    const ground = GROUNDS.split('').find((each) => round.indexOf(each) < round.lastIndexOf(each)) ?? '';
    grounds[index] = ground;
    return (STACKS[ground] ?? ground) + (PROPS.includes(mark) ? mark : '');
  });
  return { ...survey, draft, marks, tiles };
}

/** The cells that have any of some marks, row after row. */
export function cellsOf({ marks }: Site, wanted: string): Cell[] {
  return Array.from(marks.matchAll(new RegExp(`[${wanted}]`, 'g')), ({ index }) => [
    index % WIDTH,
    Math.floor(index / WIDTH),
  ]);
}

export function markAt({ marks }: Site, cell: Cell): string {
  return marks.charAt(indexOf(cell));
}

export function tilesAt({ tiles }: Site, cell: Cell): string {
  return tiles[indexOf(cell)] ?? '';
}

export function setTiles({ tiles }: Site, cell: Cell, marks: string): void {
  tiles[indexOf(cell)] = marks;
}

export function isOpen(site: Site, cell: Cell): boolean {
  return !tilesAt(site, cell)
    .split('')
    .some((mark) => site.draft.legend[mark]?.blocksMove);
}

/** Bars the ground under a large thing, all but the cell that it stands on. */
export function fenceOff(site: Site, [x, y]: Cell, width: number, depth: number): void {
  for (let back = 0; back < depth; back++) {
    for (let aside = -(width >> 1); aside <= width >> 1; aside++) {
      const cell: Cell = [x + aside, y - back];
      if ((aside || back) && isOpen(site, cell)) setTiles(site, cell, tilesAt(site, cell) + INVISIBLE_WALL);
    }
  }
}

export function place(
  { draft: { entities }, at: room }: Site,
  at: Cell,
  { id, kind, ...rest }: Unplaced,
): void {
  const named = 'name' in rest ? { name: clipped(rest.name) } : {};
  entities.push({ id: id ?? `${kind}-${entities.length}`, kind, room, at, ...rest, ...named } as Entity);
}

export function roomOf({ at, name, area, tiles }: Site): Room {
  const layerAt = (depth: number): string[] => {
    const layer = tiles.map((marks) => marks[depth] ?? BARE).join('');
    return times(HEIGHT, (y) => layer.slice(y * WIDTH, (y + 1) * WIDTH));
  };
  const layers = times(Math.max(...tiles.map((marks) => marks.length)) - 1, (depth) => layerAt(depth + 1));
  return { at, name: clipped(name), area, background: null, rows: layerAt(0), layers };
}
