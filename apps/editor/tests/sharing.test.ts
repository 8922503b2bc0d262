import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exportLevel } from '@pocket-arcade/levels';
import { axeViolations } from '@pocket-arcade/tooling/browser/axe';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SHIPPED } from '../src/document/templates.ts';
import { writeHash } from '../src/share/link.ts';
import { snippetOf } from '../src/share/snippet.ts';
import { bring, cardsOf, levelOf, serveEditor, titlesOf } from './site.ts';
import { STORY } from './story.ts';

const visit = serveEditor();
const [maze] = SHIPPED;
const phaseOf = ({ page }, phase) => page.locator(`[data-arcade][data-phase=${phase}]`);
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Whether all of it is on the screen, with nothing over its middle. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height, bottom } = element.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return y >= 0 && bottom <= innerHeight && element.contains(top);
  });

test('a link is copied on a phone, and its page is the game alone, by name, with a way into the editor', async () => {
  const name = 'Shared & <sent> {name}';
  await using author = await visit({
    viewport: { width: 360, height: 640 },
    // As WebKit does, this refuses once the press is over.
    before: () => {
      for (const method of ['write', 'writeText']) {
        const write = navigator.clipboard[method].bind(navigator.clipboard);
        navigator.clipboard[method] = (data) => (window.event?.isTrusted ? write(data) : Promise.reject());
      }
    },
  });
  await author.page.getByLabel('Level name').fill(name);
  await author.keys('Enter');
  expect(await hasFocus(author.board)).toBe(true);
  await author.button('Export').click();
  const told = author.page.locator('.outcome');
  await author.button('Link to play').click();
  await told.getByText('Copied the link to play.').waitFor();
  expect(await isInView(told)).toBe(true);
  const url = await author.page.evaluate(() => navigator.clipboard.readText());
  const picture = await author.downloaded(() => author.button('PNG').click());
  const [width, height] = [picture.readUInt32BE(16), picture.readUInt32BE(20)];
  expect([width >= 1200, width % (16 * maze.rows[0].length)]).toEqual([true, 0]);
  await expect.poll(() => told.innerText()).toBe(`Downloaded as a PNG of ${width} × ${height}.`);
  await author.button('Close').click();
  await expect.poll(() => hasFocus(author.board)).toBe(true);

  await using friend = await visit({ url });
  const scripts = [];
  friend.page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await friend.page.reload();
  await friend.page.locator('.logo').getByText(name).waitFor();
  expect([friend.page.url(), await friend.page.title()]).toEqual([url, name]);
  const code = (await Promise.all(scripts.map(async (script) => (await fetch(script)).text()))).join('');
  const words = ['Safe with Granny', 'Find a command', 'pocket-arcade-editor', 'Nobody has to die'];
  expect(words.filter((each) => code.includes(each))).toEqual(['Safe with Granny']);
  for (const size of [author.page.viewportSize(), { width: 844, height: 390 }]) {
    await friend.page.setViewportSize(size);
    expect(await phaseOf(friend, 'ready').boundingBox()).toEqual({ x: 0, y: 0, ...size });
  }
  expect(await axeViolations(friend, 'html')).toEqual([]);
  await friend.keys('Enter');
  await phaseOf(friend, 'playing').waitFor();
  await friend.keys('Escape', 'Escape');
  await phaseOf(friend, 'paused').waitFor();
  expect(await friend.page.evaluate(() => indexedDB.databases())).toEqual([]);

  await friend.page.getByRole('link', { name: 'Edit a copy' }).click();
  expect(await levelOf(friend)).toEqual({ ...maze, name });
  await friend.page.goBack();
  await phaseOf(friend, 'ready').waitFor();
  await friend.page.evaluate(() => (location.hash = location.hash.slice(0, -9)));
  await friend.page.getByRole('alert').getByText('cut short').waitFor();
});

test('a page is downloaded with a game that loads only then, plays from a disk, and opens again, as its tag does', async () => {
  await using author = await visit();
  const name = 'Mine </script>';
  const scripts = () => author.page.evaluate(() => performance.getEntriesByType('resource').length);
  await author.page.getByLabel('Level name').fill(name);
  await author.keys('Enter');
  await author.button('Export').click();
  const tag = await author.page.getByLabel('HTML snippet').inputValue();
  const before = await scripts();
  const html = await author.downloaded(() => author.button('HTML page').click());
  expect(await scripts()).toBeGreaterThan(before);
  await author.shot('export-page');
  await author.button('Close').click();

  for (const brought of [{ 'game.html': html.toString().replaceAll('Mine', 'Yours') }, tag]) {
    const wanted = brought === tag ? name : name.replace('Mine', 'Yours');
    await bring(author, 'paste', brought);
    await expect.poll(() => author.page.getByLabel('Level name').inputValue()).toBe(wanted);
  }
  expect(await levelOf(author)).toEqual({ ...maze, name });

  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'game.html'), html);
  await author.page.goto(pathToFileURL(join(folder, 'game.html')).href);
  await author.page.locator('.logo').getByText(name).waitFor();
  await author.keys('Enter');
  await phaseOf(author, 'playing').waitFor();
});

describe('opening', () => {
  const json = (name) => exportLevel({ ...maze, name }).text;
  const tiled = (data, tileset = '') =>
    `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">${tileset}
       <layer name="Tiles" width="4" height="3"><data encoding="csv">${data}</data></layer></map>`;

  test('works with Levels open, for several files, a folder, a link and a snippet, and tells of faults in view', async () => {
    await using designer = await visit();
    const { page } = designer;
    await designer.button('Levels').click();
    await bring(designer, 'drop', { 'cut.json': json('Cut').slice(0, 90) });
    await page.getByText('That could not be opened').waitFor();
    expect(await isInView(page.getByRole('dialog').getByRole('alert'))).toBe(true);
    await bring(designer, 'paste', { 'a.json': json('A'), 'empty.txt': '', 'b.json': json('B') });
    await page.getByRole('alert').getByText('empty.txt: The file is empty.').waitFor();
    expect(await titlesOf(designer)).toEqual(['A', 'B']);

    const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-folder-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [inner, name] of Object.entries({ '.': 'C', deep: 'D', '.git': 'Hidden' })) {
      mkdirSync(join(folder, inner), { recursive: true });
      writeFileSync(join(folder, inner, 'level.json'), json(name));
    }
    const session = await designer.context.newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 640, y: 400, data });
    await expect.poll(async () => (await titlesOf(designer)).toSorted()).toEqual(['A', 'B', 'C', 'D']);

    await bring(designer, 'paste', `https://example.com/${await writeHash(STORY, 'play')}`);
    await page.getByText('Opened Pasted level').waitFor();
    expect(await levelOf(designer)).toEqual(STORY);
    await bring(designer, 'paste', snippetOf(maze));
    await expect.poll(() => page.getByLabel('Level name').inputValue()).toBe(maze.name);
  });

  test('asks with previews, takes several walls and a missing file, and lets a guess be changed', async () => {
    await using designer = await visit();
    const { page } = designer;
    const dialog = page.getByRole('dialog');
    const map = tiled('2,2,3,3,1,1,1,1,1,2,2,3', '<tileset firstgid="1" source="art/tiles.tsx"/>');
    await bring(designer, 'drop', { 'yard.tmx': map });
    const tiles = cardsOf(designer, 'Which tile is wall?');
    await tiles.nth(2).locator('canvas').waitFor();
    expect(await designer.button('Open').isDisabled()).toBe(true);
    await designer.button(/^Tile 2/).click();
    await page.getByLabel('Wall: Tile 3').check();
    await dialog.getByText('"art/tiles.tsx" was not found').waitFor();
    expect(await dialog.innerText()).not.toContain('--');
    expect(await axeViolations(designer, 'html')).toEqual([]);
    await bring(designer, 'drop', { 'other.tsx': '<tileset/>' });
    await dialog.getByText('That is not what yard.tmx is missing').waitFor();
    await bring(designer, 'drop', {
      'tiles.tsx': '<tileset name="t" tilewidth="8" tileheight="8" tilecount="3"/>',
    });
    await dialog.getByText('was not found').waitFor({ state: 'detached' });
    await designer.button('Open').click();
    expect((await levelOf(designer)).rows).toEqual(['####', '....', '.###']);

    await designer.command('New world');
    const drawn = await levelOf(designer);
    await bring(designer, 'drop', { 'own.txt': await designer.exported('Level text') });
    await dialog.getByText('World, 1 room of 16 × 12').waitFor();
    await designer.type('Across', '18');
    await dialog.getByText('World, 1 room of 18 × 12').waitFor();
    await designer.button('16 × 12').click();
    await designer.button('Open').click();
    const { roomSize, entities } = await levelOf(designer);
    expect([roomSize, entities[0].at]).toEqual([drawn.roomSize, drawn.entities[0].at]);
  });
});
