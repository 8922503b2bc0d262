// Three ducklings have strayed. Bringing them home earns a wish at the fountain, and changes the goodbye.
import { STORY_LIMITS } from '../quest/kinds.ts';
import type { Choice, Condition, Effect, Token } from '../quest/story.ts';
import { duck, duckling } from './art/garden.ts';
import { fountain, rainbow } from './art/street.ts';
import { look, type Draft } from './draft.ts';
import { placePerson, saying } from './folk.ts';
import { placeThing } from './scenery.ts';
import { cellsOf, fenceOff, place, type Site } from './site.ts';
import { choice, clipped, pagesOf } from './speech.ts';
import type { TownWord } from './words.ts';

const DUCKLINGS = 3;
const SECRETS = { home: 'ducklings home', rainbow: 'wished for a rainbow', cats: 'wished for cats' } as const;

/** The visitor sees these names, so they are among the town's words. */
function carried({ say }: Draft, word: 'duckling' | 'coin'): string {
  return clipped(say(word), STORY_LIMITS.name);
}

function has(token: string, count = 1): Condition[] {
  return [{ type: 'has', token, count }];
}

function lacks(token: string): Condition[] {
  return [{ type: 'lacks', token, count: 1 }];
}

function give(token: string): Effect {
  return { type: 'give', token, count: 1 };
}

export function errandTokens(draft: Draft): Token[] {
  return [
    {
      name: carried(draft, 'duckling'),
      most: DUCKLINGS,
      look: look(draft, 'duckling', () => ({ frames: duckling() })),
      secret: false,
    },
    { name: carried(draft, 'coin'), most: 1, look: 'coin', secret: false },
    ...Object.values(SECRETS).map((name) => ({ name, most: 1, look: '', secret: true })),
  ];
}

export function placeDucklings(site: Site): void {
  for (const at of cellsOf(site, 'd'))
    place(site, at, { kind: 'item', token: carried(site.draft, 'duckling'), count: 1 });
}

export function placePond(site: Site): void {
  const { draft } = site;
  const { say } = draft;
  const token = carried(draft, 'duckling');
  const choices = [choice(say('askWhere'), pagesOf(say('hint'))), choice(say('later'))];
  const reward: Effect[] = [
    { type: 'take', token, count: DUCKLINGS },
    give(SECRETS.home),
    give(carried(draft, 'coin')),
  ];
  placePerson(site, 'V', 'duckKeeper', 'child', {
    branches: [
      { ...saying(draft, 'thanks'), when: has(SECRETS.home) },
      { ...saying(draft, 'found'), when: has(token, DUCKLINGS), effects: reward },
      { ...saying(draft, 'some'), when: has(token), choices },
      { ...saying(draft, 'duckKeeperSays'), choices },
    ],
  });
  for (const at of cellsOf(site, 'u')) {
    placeThing(
      site,
      at,
      look(draft, 'duck', () => ({ frames: duck(false) })),
      { when: lacks(SECRETS.home) },
    );
    placeThing(
      site,
      at,
      look(draft, 'ducks', () => ({ frames: duck(true) })),
      { when: has(SECRETS.home) },
    );
  }
}

export function placeFountain(site: Site): void {
  const { draft } = site;
  const { say } = draft;
  const coin = carried(draft, 'coin');
  const wish = (word: TownWord, secret: string): Choice =>
    choice(say(word), pagesOf(say('granted')), {
      effects: [{ type: 'take', token: coin, count: 1 }, give(secret)],
    });
  const choices = [wish('wishRainbow', SECRETS.rainbow), wish('wishCats', SECRETS.cats), choice(say('keep'))];
  for (const at of cellsOf(site, 'F')) {
    fenceOff(site, at, 3, 2);
    placeThing(
      site,
      [at[0], at[1] - 1],
      look(draft, 'rainbow', () => ({ frames: [rainbow()] })),
      { when: has(SECRETS.rainbow) },
    );
    placeThing(
      site,
      at,
      look(draft, 'fountain', () => ({ frames: fountain() })),
      {
        name: say('fountain'),
        branches: [
          { ...saying(draft, 'wish'), when: has(coin), choices },
          { ...saying(draft, 'wished'), when: has(SECRETS.home) },
          saying(draft, 'fountainSays'),
        ],
      },
    );
  }
  placePerson(site, 'w', 'cat', 'cat', { when: has(SECRETS.cats) });
}

/** To stay is the first choice, so that nobody leaves by pressing on through the words. */
export function placeFerry(site: Site): void {
  const { draft } = site;
  const { say } = draft;
  const leave = (when: Condition[], word: TownWord): Choice =>
    choice(say('leave'), [], {
      when,
      effects: [{ type: 'end', title: clipped(say('goodbye')), text: clipped(say(word)) }],
    });
  const choices = [
    choice(say('stay')),
    leave(lacks(SECRETS.home), 'farewell'),
    leave(has(SECRETS.home), 'farewellDucks'),
  ];
  placePerson(site, 'V', 'ferryKeeper', 'elder', {
    branches: [{ ...saying(draft, 'ferryKeeperSays'), choices }],
  });
}
