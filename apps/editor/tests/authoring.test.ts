// What only a browser can show of a world's art, scripts and works.
import { readQuest } from '@pocket-arcade/core';
import { makeTown } from '@pocket-arcade/core/town';
import { exportLevel } from '@pocket-arcade/levels';
import { expect, test } from 'vitest';
import { BAKERY } from './bakery.ts';
import { bring, levelOf, serveEditor } from './site.ts';

const visit = serveEditor();

/** The colour that the level's canvas has at a place, in cells. */
async function colourAt(designer, cell) {
  const [point] = await designer.locate(cell);
  return designer.board.evaluate((canvas, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    return canvas
      .getContext('2d')
      .getImageData(x - box.x, y - box.y, 1, 1)
      .data.slice(0, 3)
      .join();
  }, point);
}

/** A PNG of upright stripes, each of a colour and a width. */
async function stripes({ page }, height, ...bands) {
  const address = await page.evaluate(
    ([tall, all]) => {
      const canvas = Object.assign(document.createElement('canvas'), {
        width: all.reduce((sum, [, width]) => sum + width, 0),
        height: tall,
      });
      const context = canvas.getContext('2d');
      for (const [colour, width] of all) {
        context.fillStyle = colour;
        context.fillRect(0, 0, width, tall);
        context.translate(width, 0);
      }
      return canvas.toDataURL();
    },
    [height, bands],
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

test('art comes in as a PNG or by the keys, shows on the level at once, and undoes', async () => {
  await using designer = await visit();
  const { page } = designer;
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await designer.open('bakery.json', exportLevel(BAKERY).text);
  await designer.keys('g');
  await expect.poll(() => colourAt(designer, [4, 1])).toBe('69,70,95');
  expect(
    await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toMatch(/studio|town|works/);

  await designer.keys('a');
  await designer.button(/^slate/).click();
  await designer.button('red').press('Enter');
  await page.locator('.desk').focus();
  await designer.keys('f', 'Enter', 'e', 'Shift+ArrowLeft');
  await designer.keys('Control+z', 'Control+z', 'Control+Shift+Z');
  expect(await designer.button('Redo').isDisabled()).toBe(false);
  await page.getByLabel('Blocks the way').uncheck();
  const own = await designer.downloaded(() => designer.button('As a PNG').click());
  await designer.keys('Escape', 'Escape');
  await expect.poll(() => colourAt(designer, [4, 1])).toBe('214,60,79');
  await designer.keys('Control+z', 'Control+z');
  await expect.poll(() => colourAt(designer, [4, 1])).toBe('69,70,95');

  await bring(designer, 'paste', { 'cut.png': own.subarray(0, 40) });
  await page.getByText('The PNG is damaged, or was cut short.').waitFor();
  await bring(designer, 'drop', { 'wide.png': await stripes(designer, 1, ['red', 5000]) });
  await page.getByText('It is 5000 × 1 pixels').waitFor();
  await bring(designer, 'drop', {
    'hall.png': await stripes(designer, 300, ['#102030', 3], ['#ff8800', 357]),
  });
  await page.getByText('120 × 100, 1 frame, 2 colours').waitFor();
  await designer.button('Add the drawing').click();
  await designer.button('Done').click();
  await designer.drag([10, 10]);
  await designer.keys('v');
  await expect.poll(() => colourAt(designer, [13, 5])).toBe('255,136,0');
  expect(fetched.join()).toMatch(/studio/);
});

test("a stranger's world fetches no picture until asked, and a script is written by the keys", async () => {
  await using designer = await visit();
  const { page } = designer;
  const asked = [];
  const picture = 'https://pictures.example/menu.png';
  await page.route(picture, (route) => (asked.push(route.request().url()), route.fulfill({ status: 404 })));
  await designer.open(
    'bakery.json',
    exportLevel({ ...BAKERY, works: [{ ...BAKERY.works[0], picture }] }).text,
  );
  await designer.command('Works');
  await designer.button(/^Show pictures from other sites/).waitFor();
  await bring(designer, 'paste', JSON.stringify({ basics: { name: 'Ada' }, projects: [{ name: 'Loom' }] }));
  await page.getByText('Added 1 work').waitFor();
  await designer.keys('Escape', 'v');
  await designer.drag([5, 2]);
  await designer.keys('c');
  await designer.button(/^Show pictures from other sites/).waitFor();
  expect(asked).toEqual([]);
  await designer.button(/^Show pictures from other sites/).click();
  await page.getByText('Not found from here').waitFor();
  expect(asked).toEqual([picture]);

  await page.getByLabel('Page 1', { exact: true }).first().focus();
  await designer.keys('End', 'Enter', 'Enter');
  await page.keyboard.type('Eat up');
  await designer.keys('Home', 'Backspace', 'Tab', 'Enter');
  await page.getByRole('menuitem', { name: 'Add a link' }).press('Enter');
  await page.locator('[aria-label=Address]:focus').fill('example.com/menu');
  await designer.keys('Tab');
  await designer.button('Take').first().press('Enter');
  await page.locator('.chooser input:focus').pressSequentially('coin');
  await page.locator('[role=menuitem][data-focused]').waitFor();
  await designer.keys('Enter');
  await designer.button(/^Leads to/).click();
  await page.getByRole('menuitem', { name: 'Pick a place' }).click();
  await designer.drag([13, 4]);
  await designer.button('Done').click();
  const { entities, tokens, works } = await levelOf(designer);
  expect([tokens[1], works[1].title, entities.at(-1).at, entities[1].branches]).toMatchObject([
    { name: 'coin', look: 'coin' },
    'Loom',
    [13, 4],
    [
      {
        pages: [
          { text: 'Hungry?', work: 'menu' },
          { text: 'Eat up', link: { url: 'https://example.com/menu' } },
        ],
        effects: [{ type: 'take', token: 'coin' }],
        choices: [{ effects: [{}, { to: entities.at(-1).id }] }],
      },
    ],
  ]);
});

test('Levels gives the town that makeTown does, and the world that teaches', async () => {
  await using designer = await visit();
  const { page } = designer;
  const profile = { name: 'Ada', works: [{ title: 'Loom' }], skills: ['Weaving'] };
  await designer.button('Levels').click();
  await designer.button('A town from a profile…').click();
  await page.getByLabel('Seed').waitFor();
  await bring(designer, 'drop', { 'cv.pdf': '%PDF-1.7' });
  await page.getByText(/This is a PDF/).waitFor();
  await bring(designer, 'drop', { 'profile.json': JSON.stringify(profile) });
  await page.getByText('It shows 1 work, 1 skill and 0 links.').waitFor();
  await designer.button('Open this town').click();
  expect(await levelOf(designer)).toEqual(readQuest(makeTown(profile, { seed: 1 })));

  await designer.command('Earlier versions');
  await designer.button('Back').click();
  await designer.button(/^First Light/).click();
  await designer.button(/^Edit the conversation/).waitFor();
  expect(await designer.verdict()).toBe('All good');
});
