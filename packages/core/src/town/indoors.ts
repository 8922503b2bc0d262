// The rooms behind the doors, which lie apart from the streets on the room grid. `$` in a plan is a parcel.
import type { Cell } from '../grid/grid.ts';
import type { Page } from '../quest/story.ts';
import { pigeon, workbench } from './art/furniture.ts';
import { BLUE, BRICK, GINGER, PLUM, UMBER } from './art/inks.ts';
import { look, type Draft } from './draft.ts';
import { placeDuckling } from './errand.ts';
import { placeKeeper, placePerson, saying } from './folk.ts';
import { insideOf, type Entrance } from './houses.ts';
import { shared } from './lists.ts';
import { BAKERY, HOME, POST_OFFICE, WORKSHOP } from './plans/indoors.ts';
import { furnish } from './scenery.ts';
import { createSite, place, placeThing, type Site } from './site.ts';
import { pagesOf, speech } from './speech.ts';

/** How many numbered places a plan has. */
export const PLACES = 6;
const HOUSES_ROW = 3;

/** A furnished room whose ways out lead to the front of its building. */
export function enter(
  draft: Draft,
  entrance: Entrance,
  at: Cell,
  plan: string,
  name: string = draft.say(entrance),
  lanes = '',
): Site {
  const site = createSite(draft, at, name, 'house', plan, lanes);
  furnish(site);
  placeThing(site, '$', 'parcel');
  place(site, 'x', { kind: 'warp', to: entrance, look: '' });
  placeDuckling(site);
  return site;
}

/** Gives the items the places with the lowest numbers, in the order of reading. The other places get none. */
export function fillPlaces<Item>(
  site: Site,
  items: readonly Item[],
  fill: (cell: number, item?: Item) => void,
): void {
  let index = 0;
  for (const { 0: mark, index: cell } of site.marks.matchAll(/\d/g))
    fill(cell, Number(mark) <= items.length ? items[index++] : undefined);
}

export function layHouses(draft: Draft): Site[] {
  const { say, skills, links } = draft;
  const sites: Site[] = [];

  function house(entrance: Entrance, plan: string): Site {
    const site = enter(draft, entrance, [2 * sites.length, HOUSES_ROW], plan);
    place(site, '@', { id: insideOf(entrance), kind: 'warp', to: '', look: '' });
    sites.push(site);
    return site;
  }

  const home = house('home', HOME);
  placePerson(home, 'k', 'cat', 'cat');
  placeThing(home, '1', look(draft, 'workbench', workbench), { branches: [saying(draft, 'notebook')] });

  placePerson(house('bakery', BAKERY), 'V', 'baker', 'baker');

  if (skills.length > 0) {
    const site = house('workshop', WORKSHOP);
    let variant = 0;
    placeKeeper(site, 'tinker', 'goggles', { paint: GINGER, roof: PLUM });
    fillPlaces(site, shared(skills, Math.min(skills.length, PLACES)), (cell, some) => {
      if (some)
        placeThing(site, cell, look(draft, 'workbench', workbench, { variant: variant++ }), {
          name: say('workbench'),
          branches: [speech(say, pagesOf(some.join(say('comma'))))],
        });
    });
  }

  if (links.length > 0) {
    const site = house('postOffice', POST_OFFICE);
    const pages = links.map(({ label, url }): Page => ({ text: label, link: { url, label } }));
    placeKeeper(site, 'clerk', 'cap', { paint: BLUE, roof: BRICK, skin: UMBER });
    fillPlaces(site, shared(pages, Math.min(pages.length, PLACES)), (cell, some) => {
      if (some)
        placeThing(site, cell, look(draft, 'pigeon', pigeon), {
          name: say('pigeon'),
          branches: [speech(say, some)],
        });
    });
  }
  return sites;
}
