// Three ducklings have strayed. Bringing them home earns a wish at the fountain, and changes the goodbye.
import { STORY_LIMITS } from '../quest/kinds.ts';
import type { Choice, Condition, Effect, Token } from '../quest/story.ts';
import { duck, duckling } from './art/garden.ts';
import { SKY } from './art/inks.ts';
import { fountain, rainbow } from './art/street.ts';
import { look, type Draft } from './draft.ts';
import { placeKeeper, placePerson, saying } from './folk.ts';
import { WIDTH, fenceOff, place, placeThing, type Site } from './site.ts';
import { choice, clipped, pagesOf } from './speech.ts';
import type { TownWord } from './words.ts';

const DUCKLINGS = 3;
const HOME = 'ducklings home';
const RAINBOW = 'rainbow';
const CATS = 'more cats';

/** The visitor sees these tokens' names, so they are among the town's words. */
function carried({ say }: Draft): { stray: string; coin: string } {
  return {
    stray: clipped(say('duckling'), STORY_LIMITS.name),
    coin: clipped(say('coin'), STORY_LIMITS.name),
  };
}

function has(token: string, count = 1, type: Condition['type'] = 'has'): { when: Condition[] } {
  return { when: [{ type, token, count }] };
}

/** Takes some of a token, and gives one of each of the others. */
function trade(token: string, count: number, ...gifts: string[]): { effects: Effect[] } {
  return {
    effects: [
      { type: 'take', token, count },
      ...gifts.map((gift): Effect => ({ type: 'give', token: gift, count: 1 })),
    ],
  };
}

export function errandTokens(draft: Draft): Token[] {
  const { stray, coin } = carried(draft);
  return [
    { name: stray, most: DUCKLINGS, look: look(draft, 'duckling', duckling), secret: false },
    { name: coin, most: 1, look: 'coin', secret: false },
    ...[HOME, RAINBOW, CATS].map((name) => ({ name, most: 1, look: '', secret: true })),
  ];
}

export function placeDuckling(site: Site): void {
  place(site, 'd', { kind: 'item', token: carried(site.draft).stray, count: 1 });
}

export function placePond(site: Site): void {
  const { draft } = site;
  const { say } = draft;
  const { stray, coin } = carried(draft);
  const choices = [choice(say('askWhere'), pagesOf(say('hint'))), choice(say('later'))];
  placePerson(site, 'V', 'duckKeeper', 'child', {
    branches: [
      saying(draft, 'thanks', has(HOME)),
      saying(draft, 'found', { ...has(stray, DUCKLINGS), ...trade(stray, DUCKLINGS, HOME, coin) }),
      saying(draft, 'duckKeeperSays', { choices }),
    ],
  });
  placeThing(site, 'u', look(draft, 'duck', duck), has(HOME, 1, 'lacks'));
  placeThing(
    site,
    'u',
    look(draft, 'ducks', () => duck(DUCKLINGS)),
    has(HOME),
  );
}

export function placeFountain(site: Site): void {
  const { draft } = site;
  const { say } = draft;
  const { coin } = carried(draft);
  const wish = (word: TownWord, gift: string): Choice =>
    choice(say(word), pagesOf(say('granted')), trade(coin, 1, gift));
  const choices = [wish('wishRainbow', RAINBOW), wish('wishCats', CATS), choice(say('keep'))];
  const cell = site.marks.indexOf('F');
  fenceOff(site, cell, 3, 2);
  placeThing(site, cell - WIDTH, look(draft, 'rainbow', rainbow), has(RAINBOW));
  placeThing(site, cell, look(draft, 'fountain', fountain), {
    name: say('fountain'),
    branches: [saying(draft, 'wish', { ...has(coin), choices }), saying(draft, 'fountainSays')],
  });
  placePerson(site, 'w', 'cat', 'cat', has(CATS));
}

/** To stay is the first choice, so that nobody leaves by pressing on through the words. */
export function placeFerry(site: Site): void {
  const { draft } = site;
  const { say } = draft;
  const leave = (word: TownWord, type: Condition['type']): Choice =>
    choice(say('leave'), [], {
      ...has(HOME, 1, type),
      effects: [{ type: 'end', title: clipped(say('goodbye')), text: clipped(say(word)) }],
    });
  const choices = [choice(say('stay')), leave('farewell', 'lacks'), leave('farewellDucks', 'has')];
  placeKeeper(
    site,
    'ferryKeeper',
    'cap',
    { roof: SKY },
    {
      branches: [saying(draft, 'ferryKeeperSays', { choices })],
    },
  );
}
