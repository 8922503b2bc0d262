// Warps, and the warps among the effects of a conversation, name an entity by its id.
import type { Entity, Passage } from '@pocket-arcade/core';

export function targetsOf(entity: Entity): string[] {
  if (entity.kind === 'warp') return [entity.to];
  const branches = 'branches' in entity ? (entity.branches ?? []) : [];
  return branches
    .flatMap((branch) => [branch, ...branch.choices])
    .flatMap(({ effects }) => effects.flatMap((effect) => (effect.type === 'warp' ? effect.to : [])));
}

export function retargeted(entity: Entity, newIds: ReadonlyMap<string, string>): Entity {
  const renamed = (id: string): string => (id && newIds.get(id)) || id;
  const change = <Whole extends Passage>(passage: Whole): Whole => ({
    ...passage,
    effects: passage.effects.map((effect) =>
      effect.type === 'warp' ? { ...effect, to: renamed(effect.to) } : effect,
    ),
  });
  if (entity.kind === 'warp') return { ...entity, to: renamed(entity.to) };
  if (!('branches' in entity) || !entity.branches) return entity;
  return {
    ...entity,
    branches: entity.branches.map((branch) => ({ ...change(branch), choices: branch.choices.map(change) })),
  };
}
