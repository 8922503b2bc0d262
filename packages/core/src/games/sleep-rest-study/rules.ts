import {
  TICKS_A_SECOND,
  clamp,
  hoverPaddleMove,
  optionsOf,
  type Rail,
  type Rules,
  type Tick,
} from '../../index.ts';
import { ABOUT } from './about.ts';
import { deal, newcomersOf } from './deal.ts';
import { OPTIONS } from './options.ts';
import { scoring } from './scoring.ts';
import { isTired, ownThings, tableWith } from './things.ts';
import { ARTI, CATCH, CATCH_Y, DRAIN, DROP, FULL_BAR, GRADES, LATER_TICKS, ROOM, WEEKS } from './tuning.ts';
import type { Bars, Ending, Falling, Mark, Options, Semester, State, Thing } from './types.ts';

const RAIL: Rail = {
  axis: 'x',
  lowest: ARTI.margin,
  highest: ROOM.width - ARTI.margin,
  speed: ARTI.speed,
  pointerSpeed: ARTI.pointerSpeed,
};

function weekTicks({ weekSeconds }: Options): number {
  return weekSeconds * TICKS_A_SECOND;
}

/** From 0, as the first week begins, to 12. */
export function weeksGone({ ticksLeft, options }: State): number {
  return WEEKS.length - ticksLeft / weekTicks(options);
}

function add(arti: Bars, { health, joy }: Bars): void {
  arti.health = clamp(arti.health + health, 0, FULL_BAR);
  arti.joy = clamp(arti.joy + joy, 0, FULL_BAR);
}

function affect(
  state: State,
  thing: Thing,
  type: 'catch' | 'miss' | 'later',
  x: number,
  tick: Tick<Semester>,
): void {
  const { arti, table, marks } = state;
  const instead = type === 'catch' && isTired(arti) ? thing.tired : null;
  const change = instead ?? { catch: thing.caught, miss: thing.missed, later: thing.later }[type];
  const row = table.findIndex(({ id }) => id === thing.id);
  add(arti, change);
  if (thing.subject && type !== 'later') {
    marks[thing.subject].offered += 1;
    if (type === 'catch' && !instead) marks[thing.subject].earned += 1;
    if (instead) state.tiredCatches += 1;
  }
  tick.emit({ type, id: thing.id, row, change: { ...change }, tired: instead !== null, x });
}

/** Returns whether the thing is still in the air. */
function fall(state: State, one: Falling, tick: Tick<Semester>): boolean {
  const { thing, x } = one;
  one.y += one.speed;
  if (one.y > ROOM.height) {
    affect(state, thing, 'miss', x, tick);
    return false;
  }
  if (one.y < CATCH_Y || Math.abs(x - state.arti.x) > CATCH.reach) return true;
  state.score += 1;
  if (thing.later.health || thing.later.joy) state.pending.push({ thing, ticksLeft: LATER_TICKS });
  affect(state, thing, 'catch', x, tick);
  return false;
}

function catchUp(state: State, tick: Tick<Semester>): void {
  for (const debt of state.pending) {
    if (debt.ticksLeft === 0) affect(state, debt.thing, 'later', state.arti.x, tick);
    debt.ticksLeft -= 1;
  }
  state.pending = state.pending.filter(({ ticksLeft }) => ticksLeft >= 0);
}

function turnCalendar(state: State, { emit }: Tick<Semester>): void {
  state.ticksLeft -= 1;
  const week = Math.min(Math.floor(weeksGone(state)) + 1, WEEKS.length);
  if (week <= state.week) return;
  state.week = week;
  state.newcomers.push(...newcomersOf(state.table, week));
  emit({ type: 'week', week, exam: WEEKS[week - 1]?.exam ?? null });
}

function endingOf({ arti, ticksLeft }: State): Ending | null {
  if (arti.health <= 0) return 'exhausted';
  if (arti.joy <= 0) return 'miserable';
  return ticksLeft <= 0 ? 'passed' : null;
}

function graded({ earned, offered }: Mark): Mark & { grade: string } {
  const grade = offered === 0 ? '-' : (GRADES.find(([, share]) => earned / offered >= share)?.[0] ?? 'F');
  return { earned, offered, grade };
}

function percentOf(bar: number): number {
  return 5 * Math.ceil((20 * bar) / FULL_BAR);
}

export const rules: Rules<Semester> = {
  id: ABOUT.slug,
  version: 1,
  options: optionsOf(OPTIONS, { things: ownThings }),
  reads: { buttons: ['left', 'right'], move: ['x'], pointer: ['x', 'down'], hover: true },
  scoring,

  init({ options }) {
    const table = tableWith(options.things);
    const blank = { earned: 0, offered: 0 };
    return {
      options,
      table,
      deck: [],
      newcomers: newcomersOf(table, options.startWeek),
      falling: [],
      pending: [],
      arti: { x: ROOM.width / 2, health: FULL_BAR, joy: FULL_BAR, parkedPointer: null },
      week: options.startWeek,
      ticksLeft: (WEEKS.length + 1 - options.startWeek) * weekTicks(options),
      untilDrop: DROP.firstTicks,
      score: 0,
      tiredCatches: 0,
      marks: { sleep: { ...blank }, rest: { ...blank }, study: { ...blank } },
      ending: null,
    };
  },

  step(state, tick) {
    const { arti } = state;
    const pace = WEEKS[state.week - 1]?.pace ?? 1;
    const wasTired = isTired(arti);
    arti.x += hoverPaddleMove(RAIL, arti.x, tick.seats[0], arti);
    state.falling = state.falling.filter((one) => fall(state, one, tick));
    catchUp(state, tick);
    add(arti, { health: -DRAIN.health * pace, joy: -DRAIN.joy * pace });
    state.untilDrop -= pace;
    if (state.untilDrop <= 0) deal(state, pace, tick.random);
    turnCalendar(state, tick);
    state.ending = endingOf(state);
    if (state.ending) tick.emit({ type: 'over', ending: state.ending });
    else if (isTired(arti) && !wasTired) tick.emit({ type: 'tired' });
  },

  snapshot: (state) => ({
    week: state.week,
    exam: WEEKS[state.week - 1]?.exam ?? null,
    health: percentOf(state.arti.health),
    joy: percentOf(state.arti.joy),
    tired: isTired(state.arti),
    earlyInWeek: weeksGone(state) < state.week - 0.5,
    score: state.score,
    ...(state.tiredCatches > 0 && { tiredCatches: state.tiredCatches }),
  }),

  result: ({ ending, week, score, marks: { sleep, rest, study } }) =>
    ending && {
      ending,
      week,
      score,
      report: { sleep: graded(sleep), rest: graded(rest), study: graded(study) },
    },
};
