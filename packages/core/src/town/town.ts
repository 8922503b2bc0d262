import { createRandom } from '../math/random.ts';
import { checkProfile, type Profile } from '../profile/profile.ts';
import { QUEST_FORMAT, QUEST_VERSION, type Quest } from '../quest/quest.ts';
import { standardLegend } from '../quest/tiles.ts';
import { check, seedNumber } from '../run/schema.ts';
import { GRASSES, PAINTS } from './art/inks.ts';
import { contentsOf } from './contents.ts';
import type { Draft } from './draft.ts';
import { errandTokens } from './errand.ts';
import { layGallery } from './gallery.ts';
import { layHouses } from './indoors.ts';
import { shuffled } from './lists.ts';
import { layOutdoors } from './outdoors.ts';
import { addTiles } from './scenery.ts';
import { HEIGHT, WIDTH, roomOf, type Site } from './site.ts';
import { clipped } from './speech.ts';
import { createSay, type TownWords } from './words.ts';

export interface TownPlan {
  /** The same profile and seed always give the same town. */
  seed: number;
  /** In place of any of the town's own words. */
  words?: Partial<TownWords>;
}

/** Makes a town, and yields wherever a page may be let go on. */
export function* townInSteps(profile: Profile, { seed, words }: TownPlan): Generator<void, Quest, void> {
  const contents = contentsOf(checkProfile(profile));
  const say = createSay(contents.name, words);
  const random = createRandom(check(seedNumber(), seed, 'seed'));
  const draft: Draft = {
    ...contents,
    say,
    random,
    season: random.integer(0, GRASSES.length - 1),
    paints: shuffled(random, PAINTS),
    legend: standardLegend(),
    entities: [],
    art: [],
  };
  addTiles(draft);
  const sites: Site[] = [];
  for (const lay of [layOutdoors, layHouses, layGallery]) {
    for (const site of lay(draft)) {
      sites.push(site);
      yield;
    }
  }
  const tokens = errandTokens(draft);
  const { legend, entities, works, art } = draft;
  return {
    format: QUEST_FORMAT,
    version: QUEST_VERSION,
    name: say('town'),
    intro: clipped(say('intro')),
    endings: {},
    roomSize: [WIDTH, HEIGHT],
    background: null,
    legend,
    rooms: sites.map(roomOf),
    entities,
    peaceful: true,
    tokens,
    ...(works.length > 0 && { works }),
    art,
  };
}

/** A peaceful world that shows a profile. It throws a sentence for a profile or a seed that is wrong. */
export function makeTown(profile: Profile, plan: TownPlan): Quest {
  const steps = townInSteps(profile, plan);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
