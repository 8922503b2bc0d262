// The rooms behind the doors, which lie apart from the streets on the room grid.
import type { Cell } from '../grid/grid.ts';
import type { Page } from '../quest/story.ts';
import { pigeon, workbench } from './art/furniture.ts';
import { PAINTS, ROOFS } from './art/inks.ts';
import { look, type Draft } from './draft.ts';
import { placeDucklings } from './errand.ts';
import { placeKeeper, placePerson, saying } from './folk.ts';
import { insideOf, type Entrance } from './houses.ts';
import { BAKERY, HOME, POST_OFFICE, WORKSHOP } from './plans/indoors.ts';
import { placeThing, type Furnish } from './scenery.ts';
import { cellsOf, createSite, markAt, place, setTiles, tilesAt, type Site, type Survey } from './site.ts';
import { pagesOf, shared, speech } from './speech.ts';

/** How many numbered places a plan has. */
export const PLACES = 6;
const HOUSES_ROW = 3;
const SKILLS_A_BENCH = 3;

/** A furnished room whose ways out lead to the front of its building. */
export function enter(
  draft: Draft,
  furnish: Furnish,
  entrance: Entrance,
  survey: Omit<Survey, 'area'>,
): Site {
  const site = createSite(draft, { ...survey, area: 'house' });
  for (const at of cellsOf(site, 'aegjlq')) furnish(site, markAt(site, at), at);
  for (const at of cellsOf(site, '$')) placeThing(site, at, 'parcel');
  for (const at of cellsOf(site, 'x')) place(site, at, { kind: 'warp', to: entrance, look: '' });
  placeDucklings(site);
  return site;
}

/** Gives each item one of the first numbered places, in the order of reading, and `spare` the rest. */
export function fillPlaces<Item>(
  site: Site,
  items: readonly Item[],
  put: (at: Cell, item: Item, index: number) => void,
  spare: (at: Cell) => void,
): void {
  let index = 0;
  for (const at of cellsOf(site, '1-9')) {
    const item = Number(markAt(site, at)) <= items.length ? items[index] : undefined;
    if (item === undefined) spare(at);
    else put(at, item, index++);
  }
}

export function layHouses(draft: Draft, furnish: Furnish): Site[] {
  const { random, say, skills, links } = draft;
  const sites: Site[] = [];

  function house(entrance: Entrance, plan: string): Site {
    const at: Cell = [2 * sites.length, HOUSES_ROW];
    const site = enter(draft, furnish, entrance, {
      at,
      name: say(entrance),
      plan,
      isMirrored: random.chance(0.5),
      lanes: '',
    });
    for (const cell of cellsOf(site, '@'))
      place(site, cell, { id: insideOf(entrance), kind: 'warp', to: '', look: '' });
    sites.push(site);
    return site;
  }

  function placeBench(site: Site, at: Cell, tool: number, rest: Parameters<typeof placeThing>[3]): void {
    placeThing(
      site,
      at,
      look(draft, `workbench ${tool + 1}`, () => ({ frames: [workbench(tool)] })),
      rest,
    );
  }

  const home = house('home', HOME);
  placePerson(home, 'k', 'cat', 'cat');
  for (const at of cellsOf(home, '1'))
    placeBench(home, at, 4, { name: say('desk'), branches: [saying(draft, 'deskSays')] });

  placePerson(house('bakery', BAKERY), 'V', 'baker', 'baker');

  if (skills.length > 0) {
    const site = house('workshop', WORKSHOP);
    placeKeeper(site, 'tinker', 'goggles', { paint: PAINTS.ginger, roof: ROOFS.plum });
    fillPlaces(
      site,
      shared(skills, Math.min(Math.ceil(skills.length / SKILLS_A_BENCH), PLACES)),
      (at, some, index) =>
        placeBench(site, at, index, {
          name: say('workbench'),
          branches: [speech(say, pagesOf(some.join(say('comma'))))],
        }),
      (at) => setTiles(site, at, tilesAt(site, at) + (at[0] % 2 ? '#' : 'O')),
    );
  }

  if (links.length > 0) {
    const site = house('postOffice', POST_OFFICE);
    const pages = links.map((link): Page => ({
      text: link.label,
      link: { url: link.url, label: link.label },
    }));
    placeKeeper(site, 'clerk', 'cap', { paint: PAINTS.blue });
    fillPlaces(
      site,
      shared(pages, Math.min(pages.length, PLACES)),
      (at, some) =>
        placeThing(
          site,
          at,
          look(draft, 'pigeon', () => ({ frames: pigeon() })),
          { name: say('pigeon'), branches: [speech(say, some)] },
        ),
      (at) => placeThing(site, at, 'parcel'),
    );
  }
  return sites;
}
