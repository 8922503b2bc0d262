// What the three kinds of code are written from, and what they share.
import { takesAddress, type Kinds } from '@pocket-arcade/element/props';
import type { Shape } from '@pocket-arcade/stage';

export interface Recipe {
  slug: string;
  component: string;
  /** What the game calls itself, with these props and in this language. */
  name: string;
  shape: Shape;
  kinds: Kinds;
  libraries: string[];
  /** The props that are not at their defaults. */
  props: Record<string, unknown>;
  /** Undefined for English. */
  language: string | undefined;
}

export interface Snippet {
  /** What to run once, in the site's folder. */
  command: string;
  code: string;
  syntax: 'tsx' | 'markup';
  /** The JSON files that the code names, by name. */
  files: Record<string, unknown>;
  /** Where those belong. */
  place: string;
}

const WIDEST_LINE = 72;

export const INSTALL = "npm install git+<this repository's URL>";

/** The name of the file that a prop is kept in, or null if it is written out. */
export function fileFor({ kinds }: Recipe, prop: string): string | null {
  const kind = kinds[prop];
  return kind && takesAddress(kind) ? `${prop}.json` : null;
}

export function filesOf(recipe: Recipe): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(recipe.props).flatMap(([prop, value]) => {
      const file = fileFor(recipe, prop);
      return file ? [[file, value]] : [];
    }),
  );
}

export function fits(line: string): boolean {
  return line.length <= WIDEST_LINE && !line.includes('\n');
}

export function indented(lines: string): string {
  return lines.replaceAll(/(?<=^|\n)/g, '  ');
}

/** On one line if it fits, and otherwise an attribute to a line. */
export function tagOf(name: string, attributes: string[], end: string): string {
  const line = `${[`<${name}`, ...attributes].join(' ')}${end}`;
  return fits(line) ? line : `<${name}\n${indented(attributes.join('\n'))}\n${end.trim()}`;
}
