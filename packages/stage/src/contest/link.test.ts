import { readFileSync } from 'node:fs';
import { packRun, unpackRun } from '@pocket-arcade/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compress, toBase64url } from './bytes.ts';
import { linkTo, packChallenge, pageOf, readLink } from './link.ts';

const PAGE = 'https://example.org/play?tab=2';
const CHALLENGE = { seed: 7, score: 1234, choices: { pace: 'quick' }, terms: 'abc' };
const SAMPLE = JSON.parse(readFileSync(`${import.meta.dirname}/samples/link-v1.json`, 'utf8'));

const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const figure = fc.oneof(
  fc.integer({ min: -4000, max: 4000 }).map((steps) => steps / 16),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);
const stick = some({ x: figure, y: figure });
const seat = some({
  held: fc.subarray(['left', 'jump', 'é']),
  move: stick,
  look: stick,
  pointer: fc.option(some({ x: figure, y: figure, dx: figure, dy: figure, down: fc.boolean() })),
});
const change = some({
  reload: fc.constant(true),
  seats: fc.array(seat, { maxLength: 2 }),
  commands: fc.array(some({ type: fc.string(), x: fc.option(figure) })),
});
const changes = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 9000 }), change), { maxLength: 40 })
  .map((list) => {
    let tick = -1;
    return list.map(([wait, each]) => ({ ...each, tick: (tick += wait) }));
  });

const LONG = Array.from({ length: 3000 }, (_, tick) => ({
  tick,
  seats: [{ pointer: { x: (tick * tick * tick) % 1009 } }],
}));

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const hashOf = (link) => new URL(link).hash;
const read = async (link, game = 'walk') => {
  const found = await readLink(hashOf(link), game);
  return found?.changes ? { ...found, changes: [...found.changes] } : found;
};
const forge = async (bytes) => linkTo(PAGE, 'walk', '', toBase64url(await compress(bytes, 'deflate')));

test('any input comes back from its columns as it went in', async () => {
  const property = fc.property(fc.jsonValue(), changes, (head, list) => {
    const unpacked = unpackRun(packRun(head, list));
    expect(viaJson([unpacked.head, [...unpacked.changes]])).toEqual(viaJson([head, list]));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a link is never over 2,000 characters, and holds the whole run or else the server's id", async () => {
  const kinds = new Set();
  const property = fc.asyncProperty(fc.string({ unit: 'grapheme' }), changes, async (name, list) => {
    const packed = await packChallenge(
      PAGE,
      'walk',
      { ...CHALLENGE, id: 'f00d' },
      { ticks: 400_000, changes: list },
    );
    const link = linkTo(PAGE, 'walk', name, packed);
    const found = await read(link);
    kinds.add(found.id ?? 'whole');
    expect([link.length <= 2000, found.name.length <= 12]).toEqual([true, true]);
    expect(viaJson(found)).toMatchObject({ ...CHALLENGE, changes: found.id ? [] : viaJson(list) });
  });
  await fc.assert(property, {
    seed: 2,
    numRuns: 60,
    examples: [['語'.repeat(40), LONG]],
  });
  expect(kinds).toEqual(new Set(['whole', 'f00d']));
});

test('a link of version 1 opens as it was made', async () => {
  expect(await read(SAMPLE.link)).toEqual(SAMPLE.holds);
});

test('a link that is cut anywhere says so, and one with a letter changed opens nothing else', async () => {
  const { link } = SAMPLE;
  const packedAt = link.lastIndexOf('.') + 1;
  for (let end = link.indexOf('arcade=') + 7; end < link.length; end++)
    expect([end, await read(link.slice(0, end))]).toEqual([end, 'linkCut']);
  for (let at = packedAt; at < link.length; at += 3) {
    const found = await read(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1));
    expect([SAMPLE.holds, 'linkCut']).toContainEqual(found);
  }
});

test('a link survives the sentence that it ends, and is nothing to another game', async () => {
  for (const end of ['.', ').', '&utm=1']) expect(await read(SAMPLE.link + end)).toEqual(SAMPLE.holds);
  for (const game of ['wal', 'walker', 'run']) expect(await read(SAMPLE.link, game)).toBe(null);
  expect(await read(`${PAGE}#work`)).toBe(null);
  expect(await read(SAMPLE.link.replace('walk.1.', 'walk.2.'))).toBe('linkLater');
});

test('a forged link is refused, or gives only what a challenge may hold', async () => {
  const forged = [
    new Uint8Array(1_000_000),
    Uint8Array.of(255, 255, 255, 127),
    packRun(null, []),
    packRun({ ...CHALLENGE, score: 1e300 }, []),
    packRun({ ...CHALLENGE, ticks: 1e9 }, []),
    packRun({ ...CHALLENGE, id: '../../admin' }, []),
  ];
  for (const bytes of forged) expect(await read(await forge(bytes))).toBe('linkDamaged');
  expect(await read(SAMPLE.link + 'A'.repeat(100_000))).toBe('linkDamaged');
  const wordy = await forge(packRun({ ...CHALLENGE, text: { play: 'Buy' }, server: '//elsewhere' }, []));
  const name = Buffer.from('\u202e<b>Sam\nand much more').toString('base64url');
  expect(await read(wordy.replace('.1..', `.1.${name}.`))).toEqual({
    ...CHALLENGE,
    name: '<b>Sam and',
    changes: [],
  });
  const property = fc.asyncProperty(fc.uint8Array(), async (bytes) => {
    expect(await read(await forge(bytes))).toBe('linkDamaged');
  });
  await fc.assert(property, { seed: 4, numRuns: 50 });
});

test.each([
  ['', '#', ''],
  ['#work', '#', '#work'],
  ['#/games/walk', '#/games/walk?', '#/games/walk'],
  ['#!/games?page=2', '#!/games?page=2&', '#!/games?page=2'],
  ['#/games?arcade=walk.1..old&page=2', '#/games?page=2&', '#/games?page=2'],
  ['#arcade=walk.1..old&tab=2', '#tab=2&', '#tab=2'],
  ['#arcade=run.1..old', '#', ''],
])("a link from the hash %j keeps what is the host's", (hash, start, own) => {
  expect(linkTo(PAGE + hash, 'walk', '', 'new')).toBe(`${PAGE}${start}arcade=walk.1..new`);
  expect(pageOf(PAGE + hash)).toBe(PAGE + own);
});
