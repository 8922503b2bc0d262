import type { Question } from './level.ts';

/** Why a file was not read. The message has the file, the place in it and the cause. */
export class LevelError extends Error {
  override name = 'LevelError';
  /** Set when the file is fine, but leaves open something that a setting can say. */
  readonly question: Question | undefined;
  /** The path of a sibling that is needed, and was not to be had. */
  readonly missing: string | undefined;

  constructor(message: string, { question, missing }: { question?: Question; missing?: string } = {}) {
    super(message);
    this.question = question;
    this.missing = missing;
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Runs a task, and puts a place in front of whatever it throws. */
export function within<Value>(place: string, task: () => Value): Value {
  try {
    return task();
  } catch (thrown) {
    throw new LevelError(`${place}: ${messageOf(thrown)}`, thrown instanceof LevelError ? thrown : {});
  }
}

const LONGEST_QUOTE = 40;
const MOST_LISTED = 12;

/** A file's own text in a message: short, and with nothing that a terminal would obey. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

export function listOf(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
