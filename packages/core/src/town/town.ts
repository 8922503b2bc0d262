import { checkProfile, type Profile } from '../profile/profile.ts';
import { QUEST_FORMAT, QUEST_VERSION, type Quest } from '../quest/quest.ts';
import { check, seedNumber } from '../run/schema.ts';
import { contentsOf } from './contents.ts';
import { createDraft } from './draft.ts';
import { errandTokens } from './errand.ts';
import { layGallery } from './gallery.ts';
import { layHouses } from './indoors.ts';
import { layOutdoors } from './outdoors.ts';
import { addTiles, createFurnish } from './scenery.ts';
import { ROOM_SIZE, roomOf } from './site.ts';
import { clipped } from './speech.ts';
import { createSay, type TownWords } from './words.ts';

export interface TownPlan {
  /** The same profile and seed always give the same town. */
  seed: number;
  /** In place of any of the town's own words. */
  words?: Partial<TownWords>;
}

/** A peaceful world that shows a profile. It throws a sentence for a profile or a seed that is wrong. */
export function makeTown(profile: Profile, { seed, words }: TownPlan): Quest {
  const contents = contentsOf(checkProfile(profile));
  const say = createSay(contents.name, words);
  const draft = createDraft(contents, say, check(seedNumber(), seed, 'seed'));
  addTiles(draft);
  const furnish = createFurnish(draft);
  const sites = [layOutdoors, layHouses, layGallery].flatMap((lay) => lay(draft, furnish));
  const tokens = errandTokens(draft);
  const { legend, entities, works, art } = draft;
  return {
    format: QUEST_FORMAT,
    version: QUEST_VERSION,
    name: say('town'),
    intro: clipped(say('intro')),
    endings: {},
    roomSize: ROOM_SIZE,
    background: null,
    legend,
    rooms: sites.map(roomOf),
    entities,
    peaceful: true,
    tokens,
    ...(works.length > 0 && { works }),
    art: [...art.values()],
  };
}
