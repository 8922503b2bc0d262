import * as v from 'valibot';

/** Why a request is not granted, in a sentence for whoever sent it. */
export class Refusal extends Error {
  readonly status: number;
  /** Set when the same request may be granted later. */
  readonly retrySeconds: number | undefined;

  constructor(status: number, sentence: string, retrySeconds?: number) {
    super(sentence);
    this.status = status;
    this.retrySeconds = retrySeconds;
  }
}

/** Returns the checked value, or refuses it by its place. A schema's message says what belongs there. */
export function check<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, whole: string): Value {
  const outcome = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ type }) => (type === 'array' ? 'a list' : 'an object'),
  });
  if (outcome.success) return outcome.output;
  const [issue] = outcome.issues;
  const place = v.getDotPath(issue) ?? whole;
  if (issue.expected === 'never') throw new Refusal(400, `There is no ${place} in ${whole.toLowerCase()}.`);
  throw new Refusal(
    400,
    `${place} ${issue.input === undefined ? 'is missing' : `must be ${issue.message}`}.`,
  );
}

export function messageOf(error: unknown): string {
  // A connection that fails at each of a host's addresses has no message of its own.
  if (error instanceof AggregateError) return error.errors.map(messageOf).join(', ');
  return error instanceof Error ? error.message : String(error);
}
