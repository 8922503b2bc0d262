import {
  ADDED_KINDS,
  QUEST_FORMAT,
  QUEST_VERSION,
  entityKinds,
  storyEntries,
  type Entity,
  type EntityField,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';

const ADDED_TO_WORLDS = Object.keys(storyEntries());
const ADDED_TO_ENTITIES = Object.values<Record<string, EntityField>>(entityKinds()).flatMap((fields) =>
  Object.keys(fields).filter((name) => fields[name]?.added),
);
const ADDED_FIELDS = [...new Set(ADDED_TO_ENTITIES)];

function isAdded(entity: Entity): boolean {
  return ADDED_KINDS.includes(entity.kind) || ADDED_FIELDS.some((name) => name in entity);
}

/**
 * A world with the version and the fields that reading it would give it, but with all of its parts shared. A draft
 * or a link that claimed too low a version would be opened by an earlier release, which would drop what is new.
 */
export function settled(level: Level): Level {
  if (level.format !== QUEST_FORMAT) return level;
  const fields = Object.entries(level);
  const used = fields.filter(
    ([name, value]) => !ADDED_TO_WORLDS.includes(name) || value === true || value?.length > 0,
  );
  const usesMore =
    used.some(([name]) => ADDED_TO_WORLDS.includes(name)) ||
    level.rooms.some(({ area }) => area === 'house') ||
    level.entities.some(isAdded);
  const version = usesMore ? QUEST_VERSION : 1;
  if (version === level.version && used.length === fields.length) return level;
  return { ...(Object.fromEntries(used) as typeof level), version };
}
