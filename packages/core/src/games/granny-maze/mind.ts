// The computer as either side. Only `notice` and `lookAround` read the world. Its plans come from
// what they noted, the size of the maze, and where Granny's lantern stands, which everybody is shown.
import {
  DIRECTIONS,
  canSee,
  cellsInSight,
  lerp,
  wrap,
  type Cell,
  type CellTest,
  type Direction,
  type Random,
} from '../../index.ts';
import { cellOf, hedgesOf, middleOf, rivalOf, stepsApart } from './garden.ts';
import { firstStep, keyOf } from './route.ts';
import { GLINT_TICKS, LIGHT_CELLS, MIND } from './tuning.ts';
import type { Garden, Mind, Round, Side } from './types.ts';

export function blankMind(): Mind {
  return { hedges: {}, rival: null, cell: null, way: null };
}

export function isGlinting({ stage, ticks }: Round): boolean {
  return stage === 'chase' && ticks % GLINT_TICKS === 1;
}

function seesRival(round: Round, side: Side): boolean {
  const [own, other] = [round[side], round[rivalOf(side)]];
  return canSee(middleOf(own), middleOf(other), LIGHT_CELLS[side], hedgesOf(round.garden));
}

function notice(round: Round, side: Side): void {
  const { mind } = round[side];
  const shows = side === 'bear' && isGlinting(round);
  if (shows || seesRival(round, side)) {
    const cell = cellOf(round[rivalOf(side)]);
    const stayed = mind.rival !== null && stepsApart(mind.rival.cell, cell) === 0;
    mind.rival = { cell, ticksAgo: 0, resting: side === 'kitty' ? round.sleepTicks > 0 : stayed };
  } else if (mind.rival) {
    mind.rival.ticksAgo += 1;
  }
}

/** The lantern shows the paths in sight, and whatever borders them. */
function lookAround({ hedges }: Mind, cell: Cell, range: number, isHedge: CellTest): void {
  for (const [pathX, pathY] of cellsInSight(cell, range, isHedge)) {
    for (let y = pathY - 1; y <= pathY + 1; y++) {
      for (let x = pathX - 1; x <= pathX + 1; x++) hedges[keyOf(x, y)] ??= isHedge(x, y);
    }
  }
}

/** The Bear heads Kitty off from afar, and makes straight for him from close by, or when he stands still. */
function quarryOf({ rival }: Mind, cell: Cell, granny: Cell): Cell {
  if (!rival || stepsApart(cell, rival.cell) === 0) return granny;
  if (rival.resting) return rival.cell;
  const lead = Math.max(0, stepsApart(cell, rival.cell) - LIGHT_CELLS.bear) * MIND.lead;
  const share = Math.min(1, lead / Math.max(1, stepsApart(rival.cell, granny)));
  return [
    Math.round(lerp(rival.cell[0], granny[0], share)),
    Math.round(lerp(rival.cell[1], granny[1], share)),
  ];
}

/** `turn` decides between ways that look equally good. */
function plan(
  side: Side,
  mind: Mind,
  cell: Cell,
  { rows, kitty, granny }: Garden,
  turn: number,
): Direction | null {
  const width = rows[0]?.length ?? 0;
  const { hedges, rival } = mind;
  const feared =
    side === 'kitty' && rival && !rival.resting && rival.ticksAgo < MIND.fearTicks ? rival.cell : null;
  const [bearX, bearY] = feared ?? [];
  // While the Bear stands over Granny, Kitty backs away and lets her hum.
  const refuge = feared && stepsApart(feared, granny) === 0 ? kitty : granny;
  // What it has not seen, it hopes is path.
  const blocks: CellTest = (x, y) =>
    x < 0 ||
    y < 0 ||
    x >= width ||
    y >= rows.length ||
    hedges[keyOf(x, y)] === true ||
    (x === bearX && y === bearY);

  const order = DIRECTIONS.map(
    (direction, index) => DIRECTIONS[wrap(index + turn, DIRECTIONS.length)] ?? direction,
  );
  return firstStep(cell, side === 'kitty' ? refuge : quarryOf(mind, cell, granny), blocks, order);
}

/** Keeps a side's `mind.way` up to date. A person's side has one too, for the autopilot. */
export function think(round: Round, side: Side, random: Random): void {
  const { mind } = round[side];
  const cell = cellOf(round[side]);
  const moved = !mind.cell || stepsApart(mind.cell, cell) > 0;
  // Drawn every tick, so that what one side does cannot change the other's luck.
  const turn = random.integer(0, DIRECTIONS.length - 1);
  notice(round, side);
  if (!moved && round.ticks % MIND.rethinkTicks > 0) return;
  if (moved) lookAround(mind, cell, LIGHT_CELLS[side], hedgesOf(round.garden));
  if (side === 'bear' && mind.rival?.ticksAgo && stepsApart(mind.rival.cell, cell) === 0) mind.rival = null;
  mind.cell = cell;
  mind.way = plan(side, mind, cell, round.garden, turn);
}
