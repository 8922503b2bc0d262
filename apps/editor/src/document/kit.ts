// A world's kit: the tokens, drawings and works that its entities and tiles call by name.
import {
  FIGURE_LOOKS,
  PROFILE_LIMITS,
  STORY_LIMITS,
  THING_LOOKS,
  keyTokens,
  standardLegend,
  type Quest,
} from '@pocket-arcade/core';
import { namedBy, renaming, rewritten, type Sort } from './references.ts';

export type Kit = Pick<Quest, 'tokens' | 'art' | 'works'>;
export type KitSort = Exclude<Sort, 'entity'>;

/** Where a world keeps each sort, what one is called, and how many it may have. */
export const SHELVES = {
  token: { field: 'tokens', noun: 'token', most: STORY_LIMITS.tokens },
  look: { field: 'art', noun: 'drawing', most: STORY_LIMITS.drawings },
  work: { field: 'works', noun: 'work', most: PROFILE_LIMITS.works },
} as const;

export const KIT_SORTS = ['token', 'look', 'work'] as const;

export type KitItem<Of extends KitSort = KitSort> = NonNullable<Kit[(typeof SHELVES)[Of]['field']]>[number];

const BUILT_IN: Record<KitSort, readonly string[]> = {
  token: keyTokens(),
  look: [
    ...FIGURE_LOOKS,
    ...THING_LOOKS,
    'pouch',
    ...Object.values(standardLegend()).map(({ look }) => look),
  ],
  work: [],
};

export function itemsIn<Of extends KitSort>(kit: Kit, sort: Of): readonly KitItem<Of>[] {
  return kit[SHELVES[sort].field] ?? [];
}

export function nameOfItem(item: KitItem): string {
  return 'id' in item ? item.id : item.name;
}

export function withName<Item extends KitItem>(item: Item, name: string): Item {
  return 'id' in item ? { ...item, id: name } : { ...item, name };
}

export function namesIn(kit: Kit, sort: KitSort): string[] {
  return itemsIn(kit, sort).map(nameOfItem);
}

export function isBuiltIn(sort: KitSort, name: string): boolean {
  return BUILT_IN[sort].includes(name);
}

export function hasSpaceFor(kit: Kit, sort: KitSort, more = 1): boolean {
  return itemsIn(kit, sort).length + more <= SHELVES[sort].most;
}

export function withItems<Of extends KitSort>(quest: Quest, sort: Of, items: readonly KitItem<Of>[]): Quest {
  return { ...quest, [SHELVES[sort].field]: items };
}

export function withAdded<Of extends KitSort>(quest: Quest, sort: Of, ...items: KitItem<Of>[]): Quest {
  return items.length > 0 ? withItems(quest, sort, [...itemsIn(quest, sort), ...items]) : quest;
}

export function withReplaced<Of extends KitSort>(
  quest: Quest,
  sort: Of,
  index: number,
  item: KitItem<Of>,
): Quest {
  const items = itemsIn(quest, sort);
  return items[index] === item ? quest : withItems(quest, sort, items.with(index, item));
}

/** A name like the one that is wanted, which nothing has or calls for, so that it changes nothing that is there. */
export function freeName(quest: Quest, sort: KitSort, wanted: string): string {
  const looks = [...Object.values(quest.legend), ...(quest.tokens ?? [])].map(({ look }) => look);
  const taken = new Set([
    ...BUILT_IN[sort],
    ...namesIn(quest, sort),
    ...namedBy(quest.entities, sort),
    ...(sort === 'look' ? looks : []),
  ]);
  let name = wanted.slice(0, STORY_LIMITS.name);
  const stem = wanted.replace(/ \d+$/, '').slice(0, STORY_LIMITS.name - 5);
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** Why a name cannot be given, if it cannot. A drawing may take the place of a built-in look. */
export function faultOfName(kit: Kit, sort: KitSort, name: string, index = -1): string | null {
  const { noun } = SHELVES[sort];
  if (!name) return `A ${noun} needs a name`;
  if (sort === 'token' && isBuiltIn(sort, name)) return 'That is the name of a key';
  const isTaken = namesIn(kit, sort).some((each, place) => each === name && place !== index);
  return isTaken ? `Another ${noun} has that name` : null;
}

/** Renames an item, and all that calls for it. Of two with one name, only the first is called for. */
export function renamed(quest: Quest, sort: KitSort, index: number, to: string): Quest {
  const item = itemsIn(quest, sort)[index];
  if (!item || nameOfItem(item) === to) return quest;
  const from = nameOfItem(item);
  const changed = withReplaced(quest, sort, index, withName(item, to));
  if (namesIn(quest, sort).indexOf(from) < index) return changed;
  const rename = renaming(sort, new Map([[from, to]]));
  const entities = quest.entities.map((entity) => rewritten(entity, rename));
  if (sort !== 'look') return { ...changed, entities };
  const legend = Object.entries(quest.legend).map(([mark, tile]) => [
    mark,
    tile.look === from ? { ...tile, look: to, name: tile.name === from ? to : tile.name } : tile,
  ]);
  const tokens = quest.tokens?.map((token) => (token.look === from ? { ...token, look: to } : token));
  return { ...changed, entities, legend: Object.fromEntries(legend), ...(tokens && { tokens }) };
}
