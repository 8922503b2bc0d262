import {
  distance,
  dragStick,
  readWishes,
  walk,
  type Cell,
  type Direction,
  type Seat,
  type Tick,
} from '../../index.ts';
import { SIDES, cellOf, hedgesOf, placeOf, stepsApart } from './garden.ts';
import { blankMind, isGlinting, think } from './mind.ts';
import {
  CELL_PIXELS,
  GALLOP,
  LIGHT_CELLS,
  LULLABY,
  MEETING_PIXELS,
  MIND,
  SPEED,
  STICK_RADIUS_PIXELS,
  TURN_BUFFER_TICKS,
} from './tuning.ts';
import type { Chase, Garden, Options, Round, Runner, Side, State } from './types.ts';

function newRunner(cell: Cell): Runner {
  const turn = { direction: 'down', ticksLeft: 0 } as const;
  return { ...placeOf(cell), heading: 'down', moving: false, turn, stick: null, mind: blankMind() };
}

export function newRound(garden: Garden): Round {
  const runners = { kitty: newRunner(garden.kitty), bear: newRunner(garden.bear) };
  return { garden, ...runners, stage: 'opening', ticks: 0, drowsyTicks: 0, sleepTicks: 0 };
}

/** A person who plays alone has the first seat, whichever side it is. */
export function seatOf({ computer }: Options, side: Side): 0 | 1 | null {
  if (side === computer) return null;
  return computer === 'none' && side === 'bear' ? 1 : 0;
}

function listen(runner: Runner, { pressed, move, pointer }: Seat): Direction[] {
  runner.stick = dragStick(runner.stick, pointer, STICK_RADIUS_PIXELS);
  return readWishes(runner.turn, { pressed, move: runner.stick?.lean ?? move }, TURN_BUFFER_TICKS);
}

/** Where a side wants to go. It is read at every stage, so that a finger can be ready for the start. */
export function wishesOf({ options, round }: State, side: Side, { seats }: Tick<Chase>): Direction[] {
  const seat = seatOf(options, side);
  const { way } = round[side].mind;
  if (seat !== null) return listen(round[side], seats[seat]);
  return way ? [way] : [];
}

function run(round: Round, side: Side, wishes: Direction[], { emit }: Tick<Chase>): void {
  const runner = round[side];
  const { x, y, moving } = runner;
  const gallop = side === 'bear' && round.ticks < GALLOP.ticks ? GALLOP.extraSpeed : 0;
  walk(runner, wishes, SPEED[side] + gallop, { cellPixels: CELL_PIXELS, blocks: hedgesOf(round.garden) });
  if (runner.moving && runner.heading === runner.turn.direction) runner.turn.ticksLeft = 0;
  if (stepsApart(cellOf({ x, y }), cellOf(runner)) > 0) emit({ type: 'step', side, place: { x, y } });
  if (moving && !runner.moving && wishes.length > 0) emit({ type: 'bump', side });
}

function lull(round: Round, { emit }: Tick<Chase>): void {
  if (round.sleepTicks > 0) {
    round.sleepTicks -= 1;
    if (round.sleepTicks === 0) emit({ type: 'wake' });
    return;
  }
  const hears = distance(round.bear, placeOf(round.garden.granny)) <= LIGHT_CELLS.granny * CELL_PIXELS;
  round.drowsyTicks = Math.max(0, round.drowsyTicks + (hears ? 1 : -1));
  if (round.drowsyTicks < LULLABY.drowsyTicks) return;
  round.drowsyTicks = 0;
  round.sleepTicks = LULLABY.sleepTicks;
  emit({ type: 'doze' });
}

/** Plays one tick of the chase, and returns the round's winner once there is one. */
export function chase(round: Round, wishes: Record<Side, Direction[]>, tick: Tick<Chase>): Side | null {
  const unwary = (round.kitty.mind.rival?.ticksAgo ?? Infinity) > MIND.fearTicks;
  lull(round, tick);
  run(round, 'kitty', wishes.kitty, tick);
  if (round.sleepTicks === 0) run(round, 'bear', wishes.bear, tick);
  for (const side of SIDES) think(round, side, tick.random);
  if (isGlinting(round)) tick.emit({ type: 'glint' });
  if (unwary && round.kitty.mind.rival?.ticksAgo === 0) tick.emit({ type: 'spotted' });

  // Meetings go by distance and not by cell, so two who swap cells in one tick have met.
  if (distance(round.kitty, placeOf(round.garden.granny)) < MEETING_PIXELS) return 'kitty';
  return round.sleepTicks === 0 && distance(round.kitty, round.bear) < MEETING_PIXELS ? 'bear' : null;
}
