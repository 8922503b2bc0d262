// Lists, JSON and addresses in the place of a prop.
import type { FieldKind } from '@pocket-arcade/core';
import { hostedScores } from '@pocket-arcade/stage';
import { attributeOf, readScalar, scalarOf } from './attributes.ts';
import { takesAddress } from './props.ts';

export type FetchJson = (address: string) => Promise<unknown>;

export async function fetchJson(address: string): Promise<unknown> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answers with status ${response.status}.`);
  return response.json();
}

/** Gives a prop's value, or throws a sentence that names its attribute. */
export async function readValue(
  name: string,
  kind: FieldKind,
  given: unknown,
  load: FetchJson,
): Promise<unknown> {
  if (typeof given !== 'string' || (kind.type !== 'list' && kind.type !== 'data')) return given;
  const text = given.trim();
  try {
    if (/^[[{]/.test(text)) return JSON.parse(text);
    if (kind.type === 'list') return text.split(/\s*,\s*/).map((item) => readScalar(scalarOf(kind.of), item));
    if (kind.shape === 'scores') return text ? hostedScores(text) : undefined;
    if (!takesAddress(kind)) return given;
    if (!kind.most) return text ? await load(text) : undefined;
    return (await Promise.all((text.match(/[^\s,]+/g) ?? []).map(load))).flat();
  } catch (cause) {
    throw new Error(`${attributeOf(name)} cannot be read: ${(cause as Error).message}`, { cause });
  }
}
