import * as v from 'valibot';
import { check, listOf, oneOf, such, wholeNumber, type Schema } from '../../index.ts';
import { OPTIONS } from './options.ts';
import { FULL_BAR, WEEKS } from './tuning.ts';
import type { Bars, OwnThing, State, Subject, Thing } from './types.ts';

export const SUBJECTS: readonly Subject[] = ['sleep', 'rest', 'study'];

const THINGS: readonly OwnThing[] = [
  { id: 'sleep', caught: { health: 100, joy: 30 }, missed: { health: -30 }, subject: 'sleep', copies: 3 },
  { id: 'rest', caught: { health: -20, joy: 120 }, subject: 'rest', copies: 2 },
  {
    id: 'study',
    caught: { joy: 60 },
    tired: { health: -10, joy: -10 },
    subject: 'study',
    copies: 3,
    examCopies: 1,
  },
  { id: 'coffee', caught: { health: 80, joy: 20 }, later: { health: -110 }, fromWeek: 2 },
  { id: 'doomscrolling', caught: { health: -80, joy: 20 }, later: { joy: -130 }, copies: 2, fromWeek: 3 },
  {
    id: 'deadline',
    caught: { health: -20 },
    missed: { joy: -70 },
    subject: 'study',
    examCopies: 1,
    fromWeek: 4,
  },
  { id: 'exercise', caught: { health: -40, joy: 30 }, later: { health: 80 }, subject: 'rest', fromWeek: 7 },
];

function matching(what: string, pattern: RegExp): Schema<string> {
  return such(what, (value) => typeof value === 'string' && pattern.test(value));
}

const amount = v.optional(wholeNumber(-FULL_BAR / 2, FULL_BAR / 2), 0);
const bars = v.object({ health: amount, joy: amount });
const word = matching('text of 1 to 20 characters', /^\S.{0,19}$/u);

const EFFECTS = {
  caught: bars,
  tired: v.nullish(bars, null),
  later: v.optional(bars, {}),
  missed: v.optional(bars, {}),
  subject: v.nullish(oneOf(SUBJECTS), null),
  copies: v.optional(wholeNumber(1, 4), 1),
  examCopies: v.optional(wholeNumber(0, 4), 0),
  fromWeek: v.optional(wholeNumber(1, WEEKS.length), 1),
};
const row: Schema<Thing> = v.object({ id: word, ...EFFECTS });
const ownRow: Schema<OwnThing> = v.object({
  id: word,
  name: v.optional(word),
  ...EFFECTS,
  icon: v.optional(matching('an SVG path of up to 2000 characters', /^(m[-+\d\s.,a-z]{1,1999})?$/i), ''),
});

function hasUniqueIds(own: OwnThing[]): boolean {
  return new Set([...THINGS, ...own].map(({ id }) => id)).size === THINGS.length + own.length;
}

export const ownThings: Schema<OwnThing[]> = v.pipe(
  listOf(ownRow, 0, OPTIONS.things.most),
  v.check(hasUniqueIds, "a list whose ids differ from each other and from the game's own"),
);

/** The game's things and then the host's, with every default filled in. */
export function tableWith(own: readonly OwnThing[]): Thing[] {
  return [...THINGS, ...own].map((thing) => check(row, thing));
}

export function totalOf({ health, joy }: Bars): number {
  return health + joy;
}

/** Whether a catch does real harm in the end, beyond what a miss would do. */
export function isTrap({ caught, later, missed }: Thing): boolean {
  return totalOf(caught) + totalOf(later) - totalOf(missed) < -FULL_BAR / 10;
}

export function isTired({ health }: Bars): boolean {
  return health < FULL_BAR / 2;
}

/** What is still to come from earlier catches. */
export function pendingOf({ pending }: State): Bars {
  const sum = (bar: keyof Bars): number => pending.reduce((total, { thing }) => total + thing.later[bar], 0);
  return { health: sum('health'), joy: sum('joy') };
}
