// The townspeople, and what they say.
import type { EntityOf, Patrol } from '../quest/quest.ts';
import type { Branch } from '../quest/story.ts';
import { keeper, owner, type Hat } from './art/figures.ts';
import type { Tints } from './art/inks.ts';
import { look, type Draft } from './draft.ts';
import { cellAt, cellsOf, isFencedOff, place, type Site } from './site.ts';
import { pagesOf, speech } from './speech.ts';
import type { TownWord } from './words.ts';

/** Whoever has a name and something to say among the town's words. */
export type Role = { [Word in TownWord]: `${Word}Says` extends TownWord ? Word : never }[TownWord];

type Person = EntityOf<'person'>;

const STROLL_SPEED = 1.25;
const STROLL_CELLS = 3;
/** A stroll stays off what is solid, and off where a visitor arrives. */
const WALKWAYS = '.:c,*_swk';

export function saying({ say }: Draft, word: TownWord, rest?: Partial<Branch>): Branch {
  return { ...speech(say, pagesOf(say(word))), ...rest };
}

/** To and fro along a row, as far as it is clear. */
function strollFrom(site: Site, cell: number): Patrol {
  const isClear = (next: number): boolean =>
    Math.abs(next - cell) <= STROLL_CELLS &&
    WALKWAYS.includes(site.marks.charAt(next)) &&
    !isFencedOff(site, next);
  const points = [-1, 1].map((step) => {
    let end = cell;
    while (isClear(end + step)) end += step;
    return cellAt(end);
  });
  return { speed: STROLL_SPEED, points };
}

/** At each of a mark's cells. Whoever keeps a place stands still, and the rest stroll. */
export function placePerson(
  site: Site,
  mark: string,
  role: Role,
  drawn: string,
  rest?: Partial<Person>,
): void {
  const { draft } = site;
  for (const cell of cellsOf(site, mark)) {
    const patrol = mark === 'V' ? null : strollFrom(site, cell);
    place(site, cell, {
      kind: 'person',
      name: draft.say(role),
      look: drawn,
      patrol,
      branches: [saying(draft, `${role}Says`)],
      ...rest,
    });
  }
}

export function placeKeeper(site: Site, role: Role, hat: Hat, tints: Tints, rest?: Partial<Person>): void {
  placePerson(
    site,
    'V',
    role,
    look(site.draft, role, () => keeper(hat), { kind: 'figure', ...tints }),
    rest,
  );
}

export function placeOwner(site: Site): void {
  const { draft } = site;
  const { say, headline, about, works, skills, links } = draft;
  const directions = [
    works.length && say('seeWorks'),
    skills.length && say('seeSkills'),
    links.length && say('seeLinks'),
    say('wander'),
  ];
  const pages = [say('ownerSays'), headline, about, directions.filter(Boolean).join(' ')].flatMap((text) =>
    pagesOf(text),
  );
  placePerson(site, 'V', 'owner', look(draft, 'owner', owner, { kind: 'figure' }), {
    id: 'owner',
    branches: [speech(say, pages)],
  });
}
