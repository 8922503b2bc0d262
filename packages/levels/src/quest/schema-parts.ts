// Pieces of JSON Schema.
import { LONGEST_MESSAGE } from '@pocket-arcade/core';

export function object(properties: object, required: string[] = []): object {
  return { type: 'object', required, properties };
}

export function list(items: object, maxItems?: number, minItems?: number): object {
  return { type: 'array', items, maxItems, minItems };
}

export function whole(minimum: number, maximum: number): object {
  return { type: 'integer', minimum, maximum };
}

export function pair(minimum: number, maximum: number): object {
  return list(whole(minimum, maximum), 2, 2);
}

export function text(maxLength: number): object {
  return { type: 'string', maxLength };
}

export function orNull(schema: object): object {
  return { ...schema, type: ['object', 'null'] };
}

export const TEXT: object = { type: 'string' };
export const WORDS: object = text(LONGEST_MESSAGE);
export const FLAG: object = { type: 'boolean' };
