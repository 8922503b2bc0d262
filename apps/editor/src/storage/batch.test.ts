import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { exportLevel } from '@pocket-arcade/levels';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { STORY } from '../../tests/story.ts';
import { SHIPPED } from '../document/templates.ts';
import { writeHash } from '../share/link.ts';
import { htmlSnippetOf, snippetOf } from '../share/snippet.ts';
import { writeArchive } from './archive.ts';
import { createBatch } from './batch.ts';

const [maze] = SHIPPED;
const given = (files) =>
  Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));

async function readAll(files) {
  const batch = createBatch();
  return Promise.all((await batch.take(given(files))).map((path) => batch.read(path, {})));
}

const levelsIn = async (files) => (await readAll(files)).map(({ level, message }) => level ?? message);

test.each([maze, STORY])(
  '“$name” comes back whole from its snippet and its links, however pasted',
  async (level) => {
    const [open, play] = await Promise.all(['open', 'play'].map((purpose) => writeHash(level, purpose)));
    const pastes = [
      snippetOf(level),
      htmlSnippetOf(level),
      snippetOf(level).replaceAll('\n', '\r\n'),
      `https://example.com/editor/${open}\n`,
      `Try this: <https://example.com/${play}>. Bye!`,
      `https://example.com/${play.replaceAll(/.{70}/g, '$&\r\n')}`,
    ];
    for (const pasted of pastes) {
      const [outcome] = await readAll({ pasted });
      expect([outcome.level, outcome.isOurs]).toEqual([level, false]);
    }
  },
);

test("a link in a level's own words is only words", async () => {
  const level = { ...STORY, name: await writeHash(maze, 'play') };
  for (const text of [exportLevel(level).text, JSON.stringify(level), snippetOf(level)])
    expect(await levelsIn({ text })).toEqual([level]);
});

test('a cut link or snippet is refused by cause', async () => {
  const link = (await writeHash(maze, 'open')).slice(0, -9);
  expect(await levelsIn({ link, snippet: snippetOf(maze).slice(0, 300) })).toEqual([
    expect.stringContaining('cut short'),
    expect.stringMatching(/^snippet: line 1\d, .*cut short/),
  ]);
});

test('all levels come back from their zip in order, though their names are alike, odd or empty', async () => {
  const names = ['Walk', 'walk', 'Walk 2', '', '../..', '迷路 🌹', '7', '.hidden'];
  const levels = [STORY, ...SHIPPED, ...names.map((name) => ({ ...maze, name }))];
  expect(await levelsIn({ 'all.zip': writeArchive(levels) })).toEqual(levels);
});

test('the first form of that zip still opens', async () => {
  const samples = `${import.meta.dirname}/../../tests/samples`;
  const { levels } = JSON.parse(readFileSync(`${samples}/kept-v1.json`, 'utf8'));
  expect(await levelsIn({ 'all.zip': readFileSync(`${samples}/all-levels-v1.zip`) })).toEqual(levels);
});

test('a zip that is cut, or that claims too much, is refused before it is inflated', async () => {
  const zip = Buffer.from(zipSync({ 'a.json': randomBytes(300_000) }));
  await expect(readAll({ 'cut.zip': zip.subarray(0, 40) })).rejects.toThrow('cut.zip: The zip is damaged');
  zip.writeUInt32LE(300e6, zip.lastIndexOf('PK\u0001\u0002') + 24);
  await expect(readAll({ 'large.zip': zip })).rejects.toThrow('past the limit of 256 MB');
});

test('a map finds its own tileset among several of that name, and says when it has none', async () => {
  const map = `<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="../art/tiles.tsx"/>
    <layer name="Walls" width="3" height="3"><data encoding="csv">1,0,1,1,0,1,1,0,1</data></layer>
    <objectgroup><object id="1" name="kitty" gid="1" x="8" y="16" width="8" height="8"/></objectgroup></map>`;
  const tileset = (alignment) =>
    `<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" objectalignment="${alignment}"/>`;
  const outcomes = await readAll({
    'a/maps/yard.tmx': map,
    'a/art/tiles.tsx': tileset('topleft'),
    'b/maps/yard.tmx': map,
    'b/art/tiles.tsx': tileset('bottomleft'),
    'c/maps/yard.tmx': map,
  });
  expect(outcomes.map(({ level, lacksFile }) => [level.kitty, lacksFile])).toEqual([
    [[1, 2], false],
    [[1, 1], false],
    [[1, 1], true],
  ]);
});
