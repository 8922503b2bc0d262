import type { Hover, Point, Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Subject = 'sleep' | 'rest' | 'study';
export type Exam = 'midterms' | 'finals';
export type Ending = 'passed' | 'exhausted' | 'miserable';

export interface Bars {
  health: number;
  joy: number;
}

/** A row of the table of things. */
export interface Thing {
  id: string;
  /** What a catch adds to the bars. */
  caught: Bars;
  /** What a catch adds instead when health is below half, or null if that makes no difference. */
  tired: Bars | null;
  /** What a catch adds four seconds afterwards. */
  later: Bars;
  missed: Bars;
  /** The line of the report card that it counts towards. */
  subject: Subject | null;
  /** How many of it are in the shuffled deck that things are dealt from. */
  copies: number;
  /** How many more are in the deck during exams. */
  examCopies: number;
  fromWeek: number;
}

/** A row as a host writes it. */
export interface OwnThing
  extends Pick<Thing, 'id'>, Partial<Pick<Thing, 'subject' | 'copies' | 'examCopies' | 'fromWeek'>> {
  /** What it is called. The default is its id. */
  name?: string;
  /** An SVG path, to be stroked on a grid of 24 by 24. */
  icon?: string;
  caught: Partial<Bars>;
  tired?: Partial<Bars> | null;
  later?: Partial<Bars>;
  missed?: Partial<Bars>;
}

export type Options = ValuesOf<typeof OPTIONS, { things: readonly OwnThing[] }>;

export interface Falling extends Point {
  thing: Thing;
  /** Units a tick. */
  speed: number;
}

export interface Mark {
  earned: number;
  offered: number;
}

export interface State {
  options: Options;
  table: Thing[];
  /** The rows of the table that are still to be dealt. */
  deck: number[];
  /** The rows that are new this week and have not yet fallen. */
  newcomers: number[];
  /** In the order in which they were dealt. */
  falling: Falling[];
  /** Catches whose later effect is still to come. */
  pending: { thing: Thing; ticksLeft: number }[];
  arti: Hover & Bars & { x: number };
  /** Counted from 1. */
  week: number;
  ticksLeft: number;
  /** Runs down at the week's pace. */
  untilDrop: number;
  score: number;
  /** Catches in a subject that earned no mark, because Arti was tired. */
  tiredCatches: number;
  marks: Record<Subject, Mark>;
  ending: Ending | null;
}

export interface Snapshot {
  week: number;
  exam: Exam | null;
  /** In per cent, rounded up to a multiple of 5. */
  health: number;
  /** In per cent, rounded up to a multiple of 5. */
  joy: number;
  tired: boolean;
  /** True for the first half of a week, while its news is on show. */
  earlyInWeek: boolean;
  score: number;
  /** Catches in a subject that earned no mark, because Arti was tired. It is left out until there is one. */
  tiredCatches?: number;
}

export interface Result {
  ending: Ending;
  week: number;
  score: number;
  report: Record<Subject, Mark & { grade: string }>;
}

export type Event =
  | { type: 'catch' | 'miss' | 'later'; id: string; row: number; change: Bars; tired: boolean; x: number }
  | { type: 'week'; week: number; exam: Exam | null }
  | { type: 'tired' }
  | { type: 'over'; ending: Ending };

export interface Semester extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: Event;
  command: never;
  button: 'left' | 'right';
  save: never;
}
