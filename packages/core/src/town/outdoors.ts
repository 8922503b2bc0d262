// The town is a street above a river bank. The square and the market are always there, over the ferry and the
// pond. On the square's other side come the gallery, with works, and the mill, with skills.
import type { Draft } from './draft.ts';
import { placeDucklings, placeFerry, placeFountain, placePond } from './errand.ts';
import { placeOwner, placePerson, type Role } from './folk.ts';
import { createBuilder } from './houses.ts';
import { FERRIES, MARKETS, MILLS, PONDS, SQUARES, TERRACES } from './plans/outdoors.ts';
import type { Furnish } from './scenery.ts';
import { cellsOf, createSite, markAt, place, type Site } from './site.ts';
import type { TownWord } from './words.ts';

const WALKING_SPEED = 5;

interface Quarter {
  name: TownWord;
  plans: readonly string[];
  /** In rooms from the square. */
  across: number;
  down: number;
  stroller: [role: Role, look: string];
  people?(site: Site): void;
}

function peopleSquare(site: Site): void {
  for (const at of cellsOf(site, '@'))
    place(site, at, { id: 'visitor', kind: 'player', speed: WALKING_SPEED, health: 6 });
  placeOwner(site);
  placeFountain(site);
}

export function layOutdoors(draft: Draft, furnish: Furnish): Site[] {
  const { random, say, works, skills, links } = draft;
  const build = createBuilder(draft, furnish);
  const side = random.sign();
  const ferrySide = random.pick([0, side]);
  const quarters: Quarter[] = [
    {
      name: 'square',
      plans: SQUARES,
      across: 0,
      down: 0,
      stroller: ['watch', 'guard'],
      people: peopleSquare,
    },
    { name: 'market', plans: MARKETS, across: side, down: 0, stroller: ['shopper', 'villager'] },
    {
      name: 'ferry',
      plans: FERRIES,
      across: ferrySide,
      down: 1,
      stroller: ['poet', 'guard'],
      people: placeFerry,
    },
    {
      name: 'pond',
      plans: PONDS,
      across: side - ferrySide,
      down: 1,
      stroller: ['gardener', 'villager'],
      people: placePond,
    },
  ];
  if (works.length > 0)
    quarters.push({
      name: 'terrace',
      plans: TERRACES,
      across: -side,
      down: 0,
      stroller: ['critic', 'elder'],
    });
  if (skills.length > 0)
    quarters.push({ name: 'mill', plans: MILLS, across: -side, down: 1, stroller: ['apprentice', 'child'] });
  const laneTo = (mark: string, x: number, y: number): string =>
    quarters.some(({ across, down }) => across === x && down === y) ? mark : '';

  return quarters.map(({ name, plans, across, down, stroller, people }) => {
    const site = createSite(draft, {
      at: [across + 1, down],
      name: say(name),
      area: 'meadow',
      plan: random.pick(plans),
      isMirrored: random.chance(0.5),
      lanes: laneTo('<', across - 1, down) + laneTo('>', across + 1, down) + laneTo('|', across, 1 - down),
    });
    for (const at of cellsOf(site, 'CEGHKMNP')) build(site, markAt(site, at), at);
    for (const at of cellsOf(site, `AIJLQYZ${links.length > 0 ? 'p' : ''}`))
      furnish(site, markAt(site, at), at);
    for (const at of cellsOf(site, '@')) place(site, at, { id: name, kind: 'landmark', name: say(name) });
    people?.(site);
    placePerson(site, 's', ...stroller);
    placePerson(site, 'k', 'cat', 'cat');
    placeDucklings(site);
    return site;
  });
}
