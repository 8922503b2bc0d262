// What the names that people give their objects stand for.
import { COLOURS, SPECIES, entityKinds, type EntityKind } from '@pocket-arcade/core';
import type { Marker } from './survey.ts';

export type Named = Pick<Marker, 'name' | 'type' | 'labels'>;

/** Beside entities, our own maps have a rectangle for each room and a line for each patrol. */
export type Role = EntityKind | 'room' | 'patrol';

const OTHER_WORDS: Partial<Record<EntityKind, readonly string[]>> = {
  player: ['hero'],
  creature: ['enemy', 'mob', 'monster', ...SPECIES],
  heart: ['health'],
  goal: ['exit', 'finish'],
  person: ['npc', 'villager'],
  thing: ['chest'],
  item: ['pickup', 'coin', 'gem'],
  warp: ['teleport', 'teleporter', 'portal'],
};

/** `RedKey`, `red_key` and `Red key 2` all have the words red and key. */
function wordsOf(name: string): string[] {
  return (name.slice(0, 100).match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
}

/** Makes a function that says what a marker is. In our own maps, only a kind's very name counts. */
export function createRoleFinder(isOwn: boolean): (marker: Named) => Role | undefined {
  const kinds = Object.keys(entityKinds()) as EntityKind[];
  const roles: Role[] = ['room', 'patrol', ...kinds];
  const byWord = new Map(
    kinds.flatMap((kind) => [kind, ...(OTHER_WORDS[kind] ?? [])].map((word) => [word, kind] as const)),
  );
  // The last word says what a thing is: a BossKey is a key, and a KeyDoor a door.
  const loosely = (names: readonly string[]): EntityKind | undefined =>
    names.flatMap((name) =>
      wordsOf(name)
        .flatMap((word) => byWord.get(word) ?? [])
        .slice(-1),
    )[0];

  return ({ type, name, labels }) => {
    const [exact] = [type, name].flatMap((word) =>
      roles.filter((role) => role === word.trim().toLowerCase()),
    );
    if (isOwn) return exact;
    const isStart = [type, name].some((word) => /^(start|spawn)$/i.test(word));
    const role = exact ?? loosely([type, name]) ?? (isStart ? 'player' : undefined);
    const sort = loosely(labels);
    return role === 'item' && (sort === 'key' || sort === 'heart') ? sort : role;
  };
}

/** The colour and the species that its names give away. */
export function traitsOf({ name, type, labels }: Named): { colour?: string; species?: string } {
  const words = [name, type, ...labels].flatMap(wordsOf);
  return {
    colour: COLOURS.find((colour) => words.includes(colour)),
    species: SPECIES.find((species) => words.includes(species)),
  };
}
