// An option in words, for the manual and the catalog.
import type { FieldKind } from '@pocket-arcade/core';

/** A value as it is written in TypeScript. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return typeof value === 'string' ? `'${value}'` : String(value);
}

/** What an option takes. Literal values stand in backticks. */
export function rangeOf(kind: FieldKind): string {
  const listed = (values: readonly unknown[]): string[] => values.map((value) => `\`${literal(value)}\``);
  switch (kind.type) {
    case 'number':
    case 'whole': {
      const range = `${kind.type === 'whole' ? 'whole number' : 'number'} from ${kind.lowest} to ${kind.highest}`;
      return [range, ...listed(kind.or ?? [])].join(', or ');
    }
    case 'choice':
      return listed(kind.choices).join(', ');
    case 'text':
      return kind.longest ? `text of up to ${kind.longest} characters` : 'text';
    case 'flag':
      return listed([true, false]).join(', ');
    case 'list':
      return `list of ${kind.fewest === kind.most ? '' : `${kind.fewest} to `}${kind.most}: ${rangeOf(kind.of)}`;
    case 'data':
      return kind.most ? `up to ${kind.most} ${kind.shape}` : kind.shape;
  }
}

/** The sentence of each option or prop in some source: the first line of the comment above its row. */
export function sentencesOf(source: string): Record<string, string | undefined> {
  const rows = source.matchAll(
    /^ {2}\/\*\*(?:\n {3}\*)? (.*?)(?: |(?:\n {3}\* @.*)*\n {3})\*\/\n {2}(\w+)\??:/gm,
  );
  return Object.fromEntries([...rows].map(([, sentence, name]) => [name ?? '', sentence]));
}

/** The `@default` of each prop in some source that has one: a number, a flag or a quoted word. */
export function defaultsOf(source: string): Record<string, unknown> {
  const rows = source.matchAll(/@default (.*)\n {3}\*\/\n {2}(\w+)\??:/g);
  return Object.fromEntries(
    [...rows].map(([, value = '', name]) => [name, JSON.parse(value.replaceAll("'", '"'))]),
  );
}
