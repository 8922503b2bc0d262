// What uses a name, and what an edit has left without the thing that it names.
import { QUEST_FORMAT, type Quest } from '@pocket-arcade/core';
import { count, type Level } from '@pocket-arcade/levels';
import type { Thing } from './board.ts';
import { boardOf } from './board-of.ts';
import { KIT_SORTS, itemsIn, namesIn } from './kit.ts';
import { inList } from './lists.ts';
import { describeThings } from './loss.ts';
import { referencesOf, type Sort } from './references.ts';

const MOST_NAMED = 6;

function thingsThatName(quest: Quest, sort: Sort, isMeant: (name: string) => boolean): Thing[] {
  return boardOf(quest)
    .things()
    .filter(
      ({ what }) =>
        typeof what !== 'string' &&
        referencesOf(what).some((each) => each.sort === sort && isMeant(each.name)),
    );
}

/** How many cells have a tile with a look. */
export function cellsWith({ legend, rooms }: Quest, look: string): number {
  const marks = Object.keys(legend).filter((mark) => legend[mark]?.look === look);
  if (marks.length === 0) return 0;
  const cells = rooms.flatMap(({ rows, layers = [] }) => [rows, ...layers].flat()).join('');
  return marks.reduce((sum, mark) => sum + cells.split(mark).length - 1, 0);
}

function shortList(parts: readonly string[]): string {
  const more = parts.length - MOST_NAMED;
  return inList(more > 1 ? [...parts.slice(0, MOST_NAMED), `${more} more`] : parts);
}

/** Such as "“Ada”, the gate and 12 tiles". Empty if nothing uses it. */
export function describeUses(quest: Quest, sort: Sort, name: string): string {
  const tokens = sort === 'look' ? (quest.tokens ?? []).filter(({ look }) => look === name) : [];
  const cells = sort === 'look' ? cellsWith(quest, name) : 0;
  return shortList([
    ...describeThings(thingsThatName(quest, sort, (each) => each === name)),
    ...tokens.map((token) => `the token “${token.name}”`),
    ...(cells > 0 ? [count(cells, 'tile')] : []),
  ]);
}

function strandedWarps(before: Quest, after: Quest): string[] {
  if (before.entities === after.entities) return [];
  const gone = new Set(before.entities.map(({ id }) => id));
  for (const { id } of after.entities) gone.delete(id);
  const stranded = gone.size > 0 ? thingsThatName(after, 'entity', (id) => gone.has(id)) : [];
  return stranded.length > 0 ? [`That leaves ${shortList(describeThings(stranded))} leading nowhere.`] : [];
}

/** A sentence for each name that an edit has taken away from something that still calls for it. */
export function brokenBetween(before: Level, after: Level): string[] {
  if (before.format !== QUEST_FORMAT || after.format !== QUEST_FORMAT) return [];
  const missed = KIT_SORTS.filter((sort) => itemsIn(before, sort) !== itemsIn(after, sort)).flatMap(
    (sort) => {
      const kept = new Set(namesIn(after, sort));
      return namesIn(before, sort).flatMap((name) => {
        const uses = kept.has(name) ? '' : describeUses(after, sort, name);
        return uses ? `That leaves ${uses} without “${name}”.` : [];
      });
    },
  );
  return [...strandedWarps(before, after), ...missed];
}
