// A prop as an attribute. This much is in the first script, so that a property has its type from the start.
import type { FieldKind } from '@pocket-arcade/core';

/** What the text of an attribute stands for. A `switchable` text may be `false`. */
export type Scalar = 'number' | 'flag' | 'switchable' | 'text';

export function attributeOf(prop: string): string {
  return prop.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function scalarOf(kind: FieldKind): Scalar {
  if (kind.type === 'flag') return 'flag';
  if (kind.type === 'data' && kind.shape === 'namespace') return 'switchable';
  const isNumber = kind.type === 'choice' ? typeof kind.choices[0] === 'number' : 'lowest' in kind;
  return isNumber ? 'number' : 'text';
}

/** Vue and Svelte put an attribute's text into the property, so both are read alike. What does not fit is left for the game to refuse. */
export function readScalar(scalar: Scalar, value: unknown): unknown {
  if (typeof value !== 'string' || scalar === 'text') return value;
  if (scalar === 'number') return value.trim() === '' || Number.isNaN(Number(value)) ? value : Number(value);
  if (value === 'false') return false;
  return scalar === 'flag' && (value === '' || value === 'true') ? true : value;
}
