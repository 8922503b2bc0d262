import * as v from 'valibot';

// A title outside this repository may be unable to import valibot, and must not need a second copy.
export { array, object, optional, variant } from 'valibot';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

const LONGEST_QUOTED_VALUE = 40;

function describe(issue: v.BaseIssue<unknown>, subject: string): string {
  const place = [subject, v.getDotPath(issue)].filter(Boolean).join('.');
  if (issue.input === undefined) return `${place} is missing.`;
  const { input, received } = issue;
  const whole =
    typeof input === 'string'
      ? JSON.stringify(input)
      : Array.isArray(input)
        ? `a list of ${input.length}`
        : received;
  const got = whole.length > LONGEST_QUOTED_VALUE ? `${whole.slice(0, LONGEST_QUOTED_VALUE)}…` : whole;
  return `${place || 'The value'} must be ${issue.message}, not ${got}.`;
}

/** For a schema that has no words of its own for what it wants. */
function expectation({ type, expected }: v.BaseIssue<unknown>): string {
  if (type.endsWith('object')) return 'an object';
  return type === 'array' ? 'a list' : (expected ?? `a valid ${type}`);
}

/**
 * Returns the checked value, or throws a sentence that names the place, what belongs there and what
 * was found. A schema's own message is the middle part: "a whole number".
 */
export function check<Value>(schema: Schema<Value>, value: unknown, subject = ''): Value {
  const outcome = v.safeParse(schema, value, { abortEarly: true, message: expectation });
  if (!outcome.success) throw new Error(describe(outcome.issues[0], subject));
  return outcome.output;
}

/** Returns the checked value, or null when it does not fit. */
export function checkOrNull<Value>(schema: Schema<Value>, value: unknown): Value | null {
  const outcome = v.safeParse(schema, value, { abortEarly: true });
  return outcome.success ? outcome.output : null;
}

/** A schema from a test, and the words for what passes it. */
export function such<Value>(what: string, test: (value: unknown) => boolean): Schema<Value> {
  return v.custom<Value>(test, what);
}

export function numberBetween(lowest: number, highest: number): Schema<number> {
  const what = `a number from ${lowest} to ${highest}`;
  return such(what, (value) => typeof value === 'number' && value >= lowest && value <= highest);
}

export function wholeNumber(lowest: number, highest: number): Schema<number> {
  const what = `a whole number from ${lowest} to ${highest}`;
  return such(
    what,
    (value) => Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest,
  );
}

export function oneOf<const Choice extends string | number>(choices: readonly Choice[]): Schema<Choice> {
  const what = choices.map((choice) => JSON.stringify(choice)).join(' or ') || 'left out';
  return such(what, (value) => choices.some((choice) => choice === value));
}

/** Whatever fits one of two schemas that `such` has made. */
export function either<One, Other>(one: Schema<One>, other: Schema<Other>): Schema<One | Other> {
  const what = [one, other].map((schema): unknown => Reflect.get(schema, 'message')).join(', or ');
  return such(what, (value) => v.is(one, value) || v.is(other, value));
}

export function flag(): Schema<boolean> {
  return such('true or false', (value) => typeof value === 'boolean');
}

export function text(longest: number = Infinity): Schema<string> {
  const what = longest === Infinity ? 'text' : `text of up to ${longest} characters`;
  return such(what, (value) => typeof value === 'string' && value.length <= longest);
}

export function anything(): Schema<unknown> {
  return such('anything', () => true);
}

/** Any whole number that a double holds exactly, so that `Date.now()` will do. */
export function seedNumber(): Schema<number> {
  return such('a whole number', Number.isSafeInteger);
}

/** For a title that takes no commands. */
export function noCommand(): Schema<never> {
  return such('left out, as this game takes no commands', () => false);
}
