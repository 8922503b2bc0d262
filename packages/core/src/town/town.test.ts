import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PROFILE_LIMITS, SIDE_STEPS, checkQuest, createAtlas, entitiesOf, readQuest } from '../index.ts';
import { TOWN_WORDS, makeTown } from './index.ts';
import { pagesOf as pagesOfText } from './speech.ts';

const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));

function profileOf(works, skills, links, word = 'Sample') {
  return {
    name: `${word} Owner`,
    works: listOf(works, (index) => ({ title: `${word} work ${index}` })),
    skills: listOf(skills, (index) => `${word} skill ${index}`),
    links: listOf(links, (index) => ({ label: `${word} ${index}`, url: `https://example.org/${index}` })),
  };
}

const byId = (town, id) => town.entities.find((entity) => entity.id === id);
const passagesOf = ({ branches = [] }) => branches.flatMap((branch) => [branch, ...branch.choices]);
const pagesOf = (entity) => passagesOf(entity).flatMap(({ pages }) => pages);
const named = (town, name) => town.entities.filter((entity) => entity.name === name);
const textOf = (entities) => entities.flatMap(pagesOf).map(({ text }) => text);
const squeezed = (text) => text.replaceAll(/\s/g, '');

/** Whether a cell can be stood on by someone who walks from the start and goes through doors, without the map. */
function walk(town) {
  const atlas = createAtlas(town);
  const indexOf = (entity) => atlas.indexAt(...atlas.cellOf(entity));
  const bars = ({ kind, footing, patrol }) => footing === 'solid' || (kind === 'person' && !patrol);
  const barred = new Set(town.entities.filter(bars).map(indexOf));
  const doors = new Map(entitiesOf(town, 'warp').map((warp) => [indexOf(warp), byId(town, warp.to)]));
  const queue = [atlas.cellOf(entitiesOf(town, 'player')[0])];
  const reached = new Set([atlas.indexAt(...queue[0])]);
  for (const [x, y] of queue) {
    const beyond = doors.get(atlas.indexAt(x, y));
    for (const next of beyond ? [atlas.cellOf(beyond)] : SIDE_STEPS.map(([dx, dy]) => [x + dx, y + dy])) {
      const index = atlas.indexAt(...next);
      if (atlas.blocksMove(...next) || barred.has(index) || reached.has(index)) continue;
      reached.add(index);
      queue.push(next);
    }
  }
  return (entity, down = 0, across = 0) => {
    const [x, y] = atlas.cellOf(entity);
    return reached.has(atlas.indexAt(x + across, y + down));
  };
}

function checkTown(town, { works, skills, links }) {
  const { problems, ending } = checkQuest(town);
  expect({ problems, ending }).toEqual({ problems: [], ending: 'yes' });
  expect(JSON.stringify(readQuest(town))).toBe(JSON.stringify(town));

  const canStand = walk(town);
  const isOutOfReach = (entity) => {
    if (entity.kind === 'person') return !SIDE_STEPS.some(([across, down]) => canStand(entity, down, across));
    return entity.kind === 'thing' ? entity.branches.length > 0 && !canStand(entity, 1) : !canStand(entity);
  };
  expect(town.entities.filter(isOutOfReach)).toEqual([]);

  const exhibits = entitiesOf(town, 'thing').filter(({ work }) => work);
  expect(exhibits.map(({ name }) => name)).toEqual(works.map(({ title }) => title));
  expect(exhibits.map((exhibit) => pagesOf(exhibit)[0].work)).toEqual((town.works ?? []).map(({ id }) => id));
  const benches = named(town, TOWN_WORDS.workbench).map((bench) => textOf([bench]).join(''));
  expect(squeezed(benches.join())).toBe(squeezed(skills.join()));
  expect(town.entities.flatMap(pagesOf).flatMap(({ link }) => link ?? [])).toEqual(links);

  expect(['gallery', 'workshop', 'postOffice'].map((id) => !!byId(town, id))).toEqual(
    [works, skills, links].map(({ length }) => length > 0),
  );
  const inhabited = new Set(
    town.entities.filter((each) => pagesOf(each).length).map(({ room }) => `${room}`),
  );
  expect(town.rooms.filter(({ at }) => !inhabited.has(`${at}`))).toEqual([]);
}

describe('a town', () => {
  test('is whole, clean and within reach for any seed and up to 60 works', async () => {
    const count = (max) => fc.oneof(fc.integer({ min: 0, max: 3 }), fc.integer({ min: 0, max }));
    await fc.assert(
      fc.property(fc.nat(), count(60), count(30), count(10), (seed, works, skills, links) => {
        const profile = profileOf(works, skills, links);
        checkTown(makeTown(profile, { seed }), profile);
      }),
      { seed: 18, numRuns: 60 },
    );
  });

  test('is whole at a profile’s limits, and no two of its halls are alike', () => {
    const { works, skills, links, line, passage } = PROFILE_LIMITS;
    const long = (words, length = line) => ''.padEnd(length, words);
    const profile = {
      name: long('Name '),
      headline: long('Headline '),
      // A sentence, a word and then no space for a long way make the shortest pages that there can be.
      about: long(`A. b ${long('c', 181)} `, passage),
      works: listOf(works, (index) => ({ title: long(`${index} `), summary: long('Word ', passage) })),
      skills: listOf(skills, (index) => long(`${index}. b ${long('c', 390)} `)),
      links: listOf(links, (index) => ({ label: long(`${index} `), url: `/${index}` })),
    };
    const town = makeTown(profile, { seed: 1 });
    checkTown(town, profile);
    expect(squeezed(textOf([byId(town, 'owner')]).join(''))).toContain(
      squeezed(profile.headline + profile.about),
    );

    const halls = town.rooms.filter(({ name }) => name.startsWith('Hall'));
    expect(halls).toHaveLength(84);
    expect(entitiesOf(town, 'landmark').map(({ name }) => name)).toEqual(
      expect.arrayContaining(halls.map(({ name }) => name)),
    );
    expect(new Set(halls.map(({ rows, layers }) => JSON.stringify([rows, layers]))).size).toBe(halls.length);
  });

  test('is laid out by the seed and the numbers of things, and never by words', () => {
    const layoutOf = ({ rooms, entities, art }) => ({
      art,
      rooms: rooms.map((room) => ({ ...room, name: '' })),
      entities: entities.map(({ id, room, at, look, patrol }) => ({ id, room, at, look, patrol })),
    });
    const profile = profileOf(9, 4, 2);
    const town = makeTown(profile, { seed: 5 });
    const other = { ...profileOf(9, 4, 2, '見本'), about: 'Words. '.repeat(200) };
    expect(makeTown(profile, { seed: 5 })).toEqual(town);
    expect(layoutOf(makeTown(other, { seed: 5, words: { hall: 'Salle' } }))).toEqual(layoutOf(town));

    const streets = listOf(12, (seed) =>
      makeTown(profile, { seed }).rooms.filter(({ area }) => area === 'meadow'),
    );
    expect(
      new Set(streets.map((rooms) => JSON.stringify(rooms.map(({ at, rows }) => [at, rows])))).size,
    ).toBe(12);
  });

  test('has no words of its own but those of its table, and uses them all', () => {
    const words = Object.fromEntries(Object.keys(TOWN_WORDS).map((word) => [word, `<${word}>`]));
    const towns = [300, 900].map((length) =>
      makeTown({ ...profileOf(1, 40, 1, '§'), about: '§. '.repeat(length) }, { seed: 1, words }),
    );
    const shown = towns.flatMap(({ name, intro, rooms, entities, tokens }) => [
      name,
      intro,
      ...[...rooms, ...entities, ...tokens.filter(({ secret }) => !secret)].map((each) => each.name),
      ...entities
        .flatMap(passagesOf)
        .flatMap(({ text, pages, effects }) => [
          text,
          ...[...pages, ...effects].flatMap((each) => [each.title, each.text]),
        ]),
    ]);
    expect(shown.filter((text) => text && !/§|^(<\w+> ?)+$/.test(text))).toEqual([]);
    expect(Object.values(words).filter((word) => !shown.join().includes(word))).toEqual([]);
  });

  test('keeps a profile’s words as they are, and leaves out an address that is no link', () => {
    const name = '<b>$& {name} {number}</b>';
    const town = makeTown(
      {
        name,
        skills: [' '],
        links: [{ label: 'Script', url: 'javascript:void 0' }],
        works: [
          { title: 'One', url: 'data:text/plain,one', tags: ['tag'] },
          { id: 'work-1', title: 'Two', url: '/two', period: '2020' },
          { id: 'work-1', title: 'Three' },
        ],
      },
      { seed: 1 },
    );
    expect([town.name, byId(town, 'owner').name]).toEqual([`${name}’s Town`, name]);
    expect(town.works).toEqual([
      { id: 'work-1+', title: 'One', tags: ['tag'] },
      { id: 'work-1', title: 'Two', url: '/two', period: '2020' },
      { id: 'work-3', title: 'Three' },
    ]);
    checkTown(town, { works: town.works, skills: [], links: [] });
  });

  test('can be left only by a choice that is not the first', () => {
    const { entities } = makeTown(profileOf(3, 3, 3), { seed: 1 });
    const ends = ({ effects }) => effects.some(({ type }) => type === 'end');
    const branches = entities.flatMap((entity) => entity.branches ?? []);
    expect(branches.filter(ends)).toEqual([]);
    expect(branches.flatMap(({ choices }) => (choices.some(ends) ? [choices.map(ends)] : []))).toEqual([
      [false, true, true],
    ]);
  });

  test('is refused, by cause, for a wrong profile or seed', () => {
    expect(() => makeTown({ name: ' ' }, { seed: 1 })).toThrow(/profile\.name/);
    expect(() => makeTown({ name: 'Owner' }, { seed: 'one' })).toThrow(/seed/);
  });
});

describe('pages', () => {
  const split = (text) => pagesOfText(text).map((page) => page.text);

  test('end at a sentence where one fits, and else at a word', () => {
    const sentence = `${'word '.repeat(14)}v1.2 (done.)`;
    expect(split(`${sentence} ${sentence} ${sentence}`)).toEqual([`${sentence} ${sentence}`, sentence]);
    expect(split(`${'語'.repeat(100)}。`.repeat(2))).toEqual(listOf(2, () => `${'語'.repeat(100)}。`));
    expect(split('letters '.repeat(30)).map((text) => text.split(' ').length)).toEqual([22, 8]);
  });

  test('lose nothing, and never cut a character in two', () => {
    const text = `a${'🦆'.repeat(300)}`;
    expect(split(text).join('')).toBe(text);
    expect(split(text).map((page) => page.isWellFormed())).toEqual([true, true, true, true]);
  });
});
