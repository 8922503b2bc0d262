// An entity names other entities, tokens, looks and works. This is the one place that knows where.
import type { Effect, Entity, Page, Passage } from '@pocket-arcade/core';

export type Sort = 'entity' | 'token' | 'look' | 'work';

export interface Reference {
  sort: Sort;
  name: string;
  /** How many of a token it speaks of. */
  count?: number;
}

/** Gives the name that a reference is to have. */
export type Rename = (reference: Reference) => string;

function walk(entity: Entity, rename: Rename): Entity {
  const named = (sort: Sort, name: string, count?: number): string => name && rename({ sort, name, count });
  const amount = <Whole extends { token: string; count: number }>(whole: Whole): Whole => ({
    ...whole,
    token: named('token', whole.token, whole.count),
  });
  const page = (each: Page): Page => (each.work ? { ...each, work: named('work', each.work) } : each);
  function effect(each: Effect): Effect {
    if (each.type === 'end') return each;
    return each.type === 'warp' ? { ...each, to: named('entity', each.to) } : amount(each);
  }
  const passage = <Whole extends Passage>(whole: Whole): Whole => ({
    ...whole,
    when: whole.when.map(amount),
    pages: whole.pages.map(page),
    effects: whole.effects.map(effect),
  });
  const branches = 'branches' in entity && entity.branches;
  return {
    ...(entity.kind === 'item' ? amount(entity) : entity),
    ...(entity.when && { when: entity.when.map(amount) }),
    ...('look' in entity && entity.look && { look: named('look', entity.look) }),
    ...('to' in entity && { to: named('entity', entity.to) }),
    ...('work' in entity && { work: named('work', entity.work) }),
    ...(branches && {
      branches: branches.map((branch) => ({ ...passage(branch), choices: branch.choices.map(passage) })),
    }),
  };
}

const known = new WeakMap<Entity, Reference[]>();

export function referencesOf(entity: Entity): readonly Reference[] {
  const found = known.get(entity) ?? [];
  if (known.has(entity)) return found;
  walk(entity, (reference) => {
    found.push(reference);
    return reference.name;
  });
  known.set(entity, found);
  return found;
}

/** Each once, in the order in which they come. */
export function namedBy(entities: readonly Entity[], sort: Sort): string[] {
  const references = entities.flatMap(referencesOf).filter((each) => each.sort === sort);
  return [...new Set(references.map(({ name }) => name))];
}

/** The very same entity, if none of its references changes. */
export function rewritten(entity: Entity, rename: Rename): Entity {
  return referencesOf(entity).some((each) => rename(each) !== each.name) ? walk(entity, rename) : entity;
}

export function renaming(sort: Sort, newNames: ReadonlyMap<string, string>): Rename {
  return (reference) =>
    (reference.sort === sort ? newNames.get(reference.name) : undefined) ?? reference.name;
}
