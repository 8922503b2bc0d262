// Turns a plan into a room. A mark of the standard legend is that tile, and scenery.ts and houses.ts have more.
// `<`, `>` and `|` are lanes to the next room on the left, on the right, and above or below.
// `@` is where a visitor arrives, `x` a way out, `V` whoever keeps the place, `s` a stroller and `k` a cat.
// For the errand, `d` is a duckling, `u` its mother, `F` the fountain and `w` a cat that is wished for.
import type { Cell } from '../grid/grid.ts';
import type { Area } from '../quest/kinds.ts';
import { BARE, type Entity, type EntityOf, type Room } from '../quest/quest.ts';
import { GRASSES } from './art/inks.ts';
import { flipped, rowsOf } from './art/shapes.ts';
import type { Draft } from './draft.ts';
import { inTurn, times } from './lists.ts';
import { clipped } from './speech.ts';

export const WIDTH = 16;
export const HEIGHT = 12;
export const WALL = 'R';
const INVISIBLE_WALL = '?';

/** Cells go by number here, row after row. */
export interface Site extends Pick<Room, 'at' | 'name' | 'area'> {
  draft: Draft;
  /** The plan's mark for each cell. */
  marks: string;
  /** The marks of each cell's tiles, from the bottom up. */
  tiles: string[];
}

/** One cell, or all that have a mark. */
export type Where = number | string;

type Unplaced<Each = Entity> = Each extends Entity
  ? Omit<Each, 'id' | 'room' | 'at'> & { id?: string }
  : never;

const STACKS: Readonly<Record<string, string>> = { [BARE]: '', c: ':c', r: '~r', z: '=', x: ',', X: 'X?' };
const GROUNDS = ['c', ':', '~', '_', ','];
const WHOLE_TILES = 'c:~_,.=T*+#mhfvyrzxXRBWSD';
/** These tiles, and all the marks that are no tile, stand on the ground that is round them. */
const PROPS = 'Oo&!t%';

export function cellAt(cell: number): Cell {
  return [cell % WIDTH, Math.floor(cell / WIDTH)];
}

/** `lanes` has the marks of those that lead somewhere. Any other is a flower border, and its edge is closed. */
function marksOf(plan: string, isMirrored: boolean, lanes: string, border: string): string {
  return (isMirrored ? flipped : rowsOf)(plan)
    .join('')
    .replace(/[.,*<>|]/g, (mark, cell: number) => {
      const x = cell % WIDTH;
      const isEnd = cell < WIDTH || cell >= WIDTH * (HEIGHT - 1);
      const leadsOn = lanes.includes(mark === '|' || isEnd ? '|' : x < WIDTH / 2 ? '<' : '>');
      if (!leadsOn && (isEnd || x === 0 || x === WIDTH - 1)) return border;
      return '<>|'.includes(mark) ? (leadsOn ? ':' : '*') : mark;
    });
}

export function createSite(
  draft: Draft,
  at: Cell,
  name: string,
  area: Area,
  plan: string,
  lanes: string,
): Site {
  const marks = marksOf(plan, draft.random.chance(0.5), lanes, area === 'house' ? WALL : 'T');
  const tiles = marks.split('').map((mark, cell) => {
    if (WHOLE_TILES.includes(mark)) return STACKS[mark] ?? mark;
    // A numbered place under a wall is on that wall.
    if (Number(mark) && marks[cell - WIDTH] === WALL) return WALL;
    const round = [-WIDTH, -1, 1, WIDTH].map((step) => marks[cell + step]);
    const ground = GROUNDS.find((each) => round.indexOf(each) < round.lastIndexOf(each)) ?? '';
    return (STACKS[ground] ?? ground) + (PROPS.includes(mark) ? mark : '');
  });
  return { draft, at, name, area, marks, tiles };
}

export function cellsOf({ marks }: Site, where: Where): number[] {
  if (typeof where === 'number') return [where];
  const cells: number[] = [];
  for (let cell = marks.indexOf(where); cell >= 0; cell = marks.indexOf(where, cell + 1)) cells.push(cell);
  return cells;
}

/** Bars the ground under a large thing, all but the cell that it stands on. */
export function fenceOff({ tiles }: Site, cell: number, width: number, depth: number): void {
  for (let back = 0; back < depth; back++) {
    for (let aside = -(width >> 1); aside <= width >> 1; aside++)
      if (aside || back) tiles[cell - back * WIDTH + aside] += INVISIBLE_WALL;
  }
}

export function isFencedOff({ tiles }: Site, cell: number): boolean {
  return !!tiles[cell]?.endsWith(INVISIBLE_WALL);
}

export function place(site: Site, where: Where, { id, kind, ...rest }: Unplaced): void {
  const { entities } = site.draft;
  if ('name' in rest) rest.name = clipped(rest.name);
  for (const cell of cellsOf(site, where))
    entities.push({
      id: id ?? `${kind}-${entities.length}`,
      kind,
      room: site.at,
      at: cellAt(cell),
      ...rest,
    } as Entity);
}

/** Solid, silent and nameless, unless `rest` says otherwise. */
export function placeThing(site: Site, where: Where, look: string, rest?: Partial<EntityOf<'thing'>>): void {
  place(site, where, { kind: 'thing', name: '', look, footing: 'solid', work: '', branches: [], ...rest });
}

export function roomOf({ at, name, area, tiles, draft }: Site): Room {
  const layerAt = (depth: number): string[] => {
    const layer = tiles.map((marks) => marks[depth] ?? BARE).join('');
    return times(HEIGHT, (y) => layer.slice(y * WIDTH, (y + 1) * WIDTH));
  };
  const layers = times(Math.max(...tiles.map((marks) => marks.length)) - 1, (depth) => layerAt(depth + 1));
  return {
    at,
    name: clipped(name),
    area,
    background: area === 'house' ? null : inTurn(GRASSES, draft.season),
    rows: layerAt(0),
    layers,
  };
}
