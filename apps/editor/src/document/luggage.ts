// A clip takes along the tokens, drawings and works that it uses, so that it is whole in another world.
import { QUEST_FORMAT, isSame, type Entity, type Quest, type TileKind } from '@pocket-arcade/core';
import { count, type Level } from '@pocket-arcade/levels';
import type { Clip } from './clip.ts';
import {
  KIT_SORTS,
  SHELVES,
  freeName,
  hasSpaceFor,
  itemsIn,
  nameOfItem,
  withAdded,
  withName,
  type KitItem,
  type KitSort,
} from './kit.ts';
import { inList } from './lists.ts';
import { describeThings } from './loss.ts';
import { namedBy, rewritten, type Rename } from './references.ts';

function entitiesIn({ things }: Clip): Entity[] {
  return things.flatMap(({ what }) => (typeof what === 'string' ? [] : what));
}

/** `origin` names the level, so that a clip knows when it has come home. */
export function packed(level: Level, clip: Clip, origin: string): Clip {
  if (level.format !== QUEST_FORMAT) return clip;
  const entities = entitiesIn(clip);
  function used<Of extends KitSort>(sort: Of, others: readonly { look: string }[] = []): KitItem<Of>[] {
    const names = new Set([...namedBy(entities, sort), ...others.map(({ look }) => look)]);
    return itemsIn(level as Quest, sort).filter((item) => names.has(nameOfItem(item)));
  }
  const tokens = used('token');
  const art = used('look', [...tokens, ...clip.stacks.flat()]);
  return { ...clip, luggage: { origin, tokens, art, works: used('work') } };
}

export interface Arrival {
  /** The level with what it lacked of the clip's luggage. */
  base: Level;
  clip: Clip;
  notes: string[];
}

/** What in a world stands for an item. A token is its name, but two drawings of one name may differ. */
function matchOf(quest: Quest, sort: KitSort, item: KitItem, isHome: boolean): KitItem | undefined {
  const items = itemsIn(quest, sort);
  const namesake = items.find((each) => nameOfItem(each) === nameOfItem(item));
  if (sort === 'token' || (isHome && namesake)) return namesake;
  return [namesake ?? [], items].flat().find((each) => isSame(withName(each, ''), withName(item, '')));
}

/** A sentence, if the world has no space for what the clip needs. */
export function unpacked(level: Level, clip: Clip, destination: string): Arrival | string {
  const { luggage } = clip;
  if (!luggage || level.format !== QUEST_FORMAT) return { base: level, clip, notes: [] };
  const isHome = luggage.origin === destination;
  const newNames = new Map<string, string>();
  const ids = new Set(clip.things.map(({ id }) => id));
  // In another world, an id that the clip left behind would mean something else.
  const isLeftBehind = (id: string): boolean => !isHome && !ids.has(id);
  const rename: Rename = ({ sort, name }) =>
    sort === 'entity' && isLeftBehind(name) ? '' : (newNames.get(`${sort} ${name}`) ?? name);
  const withLook = <Whole extends { look: string }>(whole: Whole): Whole => ({
    ...whole,
    look: rename({ sort: 'look', name: whole.look }),
  });

  let base: Quest = level;
  // A token's picture needs its new name first.
  for (const sort of KIT_SORTS.toReversed()) {
    for (const item of itemsIn(luggage, sort)) {
      const match = matchOf(base, sort, item, isHome);
      const old = nameOfItem(item);
      const name = match ? nameOfItem(match) : isHome || sort === 'token' ? old : freeName(base, sort, old);
      newNames.set(`${sort} ${old}`, name);
      if (match) continue;
      const { most, noun } = SHELVES[sort];
      if (!hasSpaceFor(base, sort)) return `It needs more ${noun}s, and a world holds ${most} at most.`;
      base = withAdded(base, sort, withName('look' in item ? withLook(item) : item, name));
    }
  }

  function retiled(tile: TileKind): TileKind {
    const { look } = withLook(tile);
    return look === tile.look ? tile : { ...tile, look, name: tile.name === tile.look ? look : tile.name };
  }
  const things = clip.things.map((thing) =>
    typeof thing.what === 'string' ? thing : { ...thing, what: rewritten(thing.what, rename) },
  );
  const brought = KIT_SORTS.flatMap((sort) => {
    const more = itemsIn(base, sort).length - itemsIn(level, sort).length;
    return more > 0 ? count(more, SHELVES[sort].noun) : [];
  });
  const stranded = clip.things.filter(
    ({ what }) => typeof what !== 'string' && namedBy([what], 'entity').some(isLeftBehind),
  );
  return {
    base,
    clip: { ...clip, things, stacks: clip.stacks.map((stack) => stack.map(retiled)) },
    notes: [
      brought.length > 0 && `It brought ${inList(brought)}`,
      stranded.length > 0 && `It left ${inList(describeThings(stranded))} leading nowhere`,
    ].filter((note) => typeof note === 'string'),
  };
}
