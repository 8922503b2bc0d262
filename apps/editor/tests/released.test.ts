// The editor of release 0.2.0 stored these drafts and made these links. Browsers and messages still hold
// their like, so neither the samples nor what is expected of them may change.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { levelOf, serveEditor } from './site.ts';

const visit = serveEditor();
const sample = (name) =>
  JSON.parse(readFileSync(`${import.meta.dirname}/samples/0.2.0/${name}.json`, 'utf8'));
const [maze, world] = [sample('maze'), sample('world')];

/** Leaves the origin's storage as that release did: a database of version 1 with one store. */
async function storeDrafts(page, drafts) {
  await page.evaluate(async (records) => {
    const done = (target, event) => new Promise((resolve) => target.addEventListener(event, resolve));
    const opening = indexedDB.open('pocket-arcade-editor', 1);
    await done(opening, 'upgradeneeded');
    const store = opening.result.createObjectStore('drafts');
    for (const [id, record] of Object.entries(records)) store.put(record, id);
    await done(opening, 'success');
    opening.result.close();
  }, drafts);
}

test('drafts from release 0.2.0 open whole, and one that was carried on is listed once', async () => {
  await using designer = await visit({ prepare: (page) => storeDrafts(page, sample('drafts')) });
  expect(await levelOf(designer)).toEqual(world.level);
  await designer.button('Levels').click();
  const cards = designer.page.getByRole('list', { name: 'Your levels' }).getByRole('listitem');
  await expect.poll(() => cards.count()).toBe(2);
  await cards.getByText(maze.level.name).click();
  expect(await levelOf(designer)).toEqual(maze.level);
});

describe.each([
  ['maze', maze, 'Kitty 1'],
  ['world', world, world.level.endings.mercy.title],
])("a %s's link from release 0.2.0", (_, { open, play, level }, wordsOfWinning) => {
  test('opens it whole', async () => {
    await using designer = await visit({ hash: open });
    expect(await levelOf(designer)).toEqual(level);
  });

  test('plays it', async () => {
    await using designer = await visit({ hash: play });
    const game = designer.page.locator('[data-arcade]');
    await game.locator('.pa-primary').click();
    await designer.page.locator('[data-phase=playing]').waitFor();
    // In both levels the goal is a few cells to the right.
    await designer.page.keyboard.down('KeyD');
    await designer.hurry();
    await expect.poll(() => game.innerText(), { timeout: 60_000 }).toContain(wordsOfWinning);
  });
});
