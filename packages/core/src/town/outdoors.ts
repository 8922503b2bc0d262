// The town is a street above a river bank, each with its rooms in an order of the seed's. The street has a third
// room if there are works, and the bank if there are skills.
import type { Draft } from './draft.ts';
import { placeDuckling, placeFerry, placeFountain, placePond } from './errand.ts';
import { placeOwner, placePerson, type Role } from './folk.ts';
import { createBuilder } from './houses.ts';
import { inTurn, shuffled } from './lists.ts';
import { FERRIES, MARKETS, MILLS, PONDS, SQUARES, TERRACES } from './plans/outdoors.ts';
import { furnish } from './scenery.ts';
import { createSite, place, type Site } from './site.ts';
import type { TownWord } from './words.ts';

const STREET = 0;
const BANK = 1;

type Quarter = readonly [
  name: TownWord,
  plans: readonly string[],
  column: number,
  row: number,
  stroller: Role,
  strollersLook: string,
  people?: (site: Site) => void,
];

function peopleSquare(site: Site): void {
  place(site, '@', { id: 'visitor', kind: 'player', speed: 5, health: 6 });
  placeOwner(site);
  placeFountain(site);
}

/** A room at a time, since most of a town's drawing is done here. */
export function* layOutdoors(draft: Draft): Generator<Site> {
  const { random, say, works, skills } = draft;
  const build = createBuilder(draft);
  const side = random.sign();
  const columnsOf = (isLong: boolean): number[] => shuffled(random, isLong ? [0, 1, 2] : [1, 1 + side]);
  const street = columnsOf(works.length > 0);
  const bank = columnsOf(skills.length > 0);
  const quarters: Quarter[] = [
    ['square', SQUARES, inTurn(street, 0), STREET, 'watch', 'guard', peopleSquare],
    ['market', MARKETS, inTurn(street, 1), STREET, 'shopper', 'villager'],
    ['ferry', FERRIES, inTurn(bank, 0), BANK, 'poet', 'elder', placeFerry],
    ['pond', PONDS, inTurn(bank, 1), BANK, 'gardener', 'villager', placePond],
  ];
  if (works.length > 0) quarters.push(['terrace', TERRACES, inTurn(street, 2), STREET, 'critic', 'elder']);
  if (skills.length > 0) quarters.push(['mill', MILLS, inTurn(bank, 2), BANK, 'apprentice', 'child']);
  const lane = (mark: string, x: number, y: number): string =>
    quarters.some(([, , column, row]) => column === x && row === y) ? mark : '';

  for (const [word, plans, column, row, stroller, drawn, people] of quarters) {
    const name = say(word);
    const lanes = lane('<', column - 1, row) + lane('>', column + 1, row) + lane('|', column, 1 - row);
    const site = createSite(draft, [column, row], name, 'meadow', random.pick(plans), lanes);
    build(site);
    furnish(site);
    place(site, '@', { id: word, kind: 'landmark', name });
    people?.(site);
    placePerson(site, 's', stroller, drawn);
    placePerson(site, 'k', 'cat', 'cat');
    placeDuckling(site);
    yield site;
  }
}
