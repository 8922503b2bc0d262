import { titles } from '@pocket-arcade/core/titles';
import { makeTown } from '@pocket-arcade/core/town';
import { propsOf } from '@pocket-arcade/element/props';
import { expect, test } from 'vitest';
import world from '../../../../packages/levels/src/samples/quest-v1.json' with { type: 'json' };
import { checkFields, fitted, namesFor, propsWith, usableOf, withChange } from './changes.ts';

async function pageOf(slug, preset = {}) {
  const title = titles.find((each) => each.slug === slug);
  const defaults = Object.fromEntries(
    Object.entries(title.options).map(([name, { initial }]) => [name, initial]),
  );
  return { rules: (await title.load()).rules, kinds: propsOf(title.options), defaults, preset };
}

test('a prop that is put back is no change, and one at its default is not written', async () => {
  const page = await pageOf('three-pigs', { rows: 3 });
  expect(withChange(page, { rows: 4 }, 'rows', 3)).toEqual({});
  expect(propsWith(page, withChange(page, {}, 'rows', 6))).toEqual({});
  expect(propsWith(page, withChange(page, {}, 'houses', ['straw', 'sticks', 'brick']))).toEqual({ rows: 3 });
});

test("a wrong value is refused in the game's own words", async () => {
  const page = await pageOf('three-pigs');
  expect(() => withChange(page, { lives: 2 }, 'rows', 40)).toThrow(
    'rows must be a whole number from 2 to 10',
  );
  expect(() => withChange(page, {}, 'replay', { format: 'other' })).toThrow('replay.format must be');
});

test("only the level's rooms are offered, and a room of the old level gives way to a new level", async () => {
  const page = await pageOf('mercy-quest');
  expect(namesFor(page, {}, 'startRoom')).toContain('Great Hall');
  const changes = withChange(page, { startRoom: 'Great Hall', blood: false }, 'level', world);
  expect(changes).toEqual({ blood: false, level: world });
  expect(namesFor(page, changes, 'startRoom')).toEqual(world.rooms.flatMap(({ name }) => name || []));
  expect(namesFor(await pageOf('three-pigs'), {}, 'picture')).toBeNull();
});

test("a town offers the works of the profile that it shows, and forgets another profile's", async () => {
  const level = makeTown({ name: 'Your Name', works: [{ id: 'kite', title: 'Kite' }] }, { seed: 1 });
  const page = { ...(await pageOf('portfolio-town', { seed: 2, startAt: 'harbour' })), derived: { level } };
  expect(fitted(page).preset).toEqual({ seed: 2 });
  expect(namesFor(page, {}, 'startAt')).toContain('kite');
  expect(usableOf(fitted(page), { startAt: 'kite' })).toEqual({ startAt: 'kite' });
});

test('of stored changes, those that the game no longer takes are passed over', async () => {
  expect(usableOf(await pageOf('three-pigs'), { rows: 99, lives: 2, chimneys: 1 })).toEqual({ lives: 2 });
});

test('a field that would not compile is named', async () => {
  const page = await pageOf('cozy-cafe');
  expect(() => checkFields(page, 'artworks', [{ src: 'a.png', title: 'A', lnik: '/a' }])).toThrow(
    'no field "lnik"',
  );
  expect(() => checkFields(page, 'quotes', ['One;Two', { text: 'Three', author: 'Four' }])).not.toThrow();
});
