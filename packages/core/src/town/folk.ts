// The townspeople, and what they say.
import type { Cell } from '../grid/grid.ts';
import type { EntityOf, Patrol } from '../quest/quest.ts';
import type { Branch } from '../quest/story.ts';
import { keeper, owner, type Hat } from './art/figures.ts';
import type { Tints } from './art/inks.ts';
import { look, type Draft } from './draft.ts';
import { cellsOf, isOpen, markAt, place, type Site } from './site.ts';
import { pagesOf, speech } from './speech.ts';
import type { TownWord } from './words.ts';

/** Whoever has a name and something to say among the town's words. */
export type Role = { [Word in TownWord]: `${Word}Says` extends TownWord ? Word : never }[TownWord];

const STROLL_SPEED = 1.25;
const STROLL_CELLS = 3;
/** A stroll stays off what is solid, and off where a visitor arrives. */
const WALKWAYS = '.:c,*_swk';

export function saying({ say }: Draft, word: TownWord): Branch {
  return speech(say, pagesOf(say(word)));
}

/** To and fro along a row, as far as it is clear. */
function strollFrom(site: Site, [x, y]: Cell): Patrol {
  const endAt = (step: number): Cell => {
    let end = x;
    const isClear = (cell: Cell): boolean => WALKWAYS.includes(markAt(site, cell)) && isOpen(site, cell);
    while (Math.abs(end - x) < STROLL_CELLS && isClear([end + step, y])) end += step;
    return [end, y];
  };
  return { speed: STROLL_SPEED, points: [endAt(-1), endAt(1)] };
}

/** At each of a mark's cells. Whoever keeps a place stands still, and the rest stroll. */
export function placePerson(
  site: Site,
  mark: string,
  role: Role,
  drawn: string,
  rest?: Partial<EntityOf<'person'>>,
): void {
  const { draft } = site;
  for (const at of cellsOf(site, mark)) {
    const patrol = mark === 'V' ? null : strollFrom(site, at);
    place(site, at, {
      kind: 'person',
      name: draft.say(role),
      look: drawn,
      patrol,
      branches: [saying(draft, `${role}Says`)],
      ...rest,
    });
  }
}

export function placeKeeper(site: Site, role: Role, hat: Hat, tints: Tints): void {
  placePerson(
    site,
    'V',
    role,
    look(site.draft, role, () => ({ kind: 'figure', frames: [keeper(hat)], tints })),
  );
}

export function placeOwner(site: Site): void {
  const { draft } = site;
  const { say, name, headline, about, works, skills, links } = draft;
  const directions = [
    works.length && say('seeWorks'),
    skills.length && say('seeSkills'),
    links.length && say('seeLinks'),
    say('wander'),
  ];
  const pages = [say('hello'), headline, about, directions.filter(Boolean).join(' ')].flatMap((text) =>
    pagesOf(text),
  );
  const drawn = look(draft, 'owner', () => ({ kind: 'figure', frames: [owner()] }));
  for (const at of cellsOf(site, 'V'))
    place(site, at, {
      id: 'owner',
      kind: 'person',
      name,
      look: drawn,
      patrol: null,
      branches: [speech(say, pages)],
    });
}
