import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { axeViolations } from '@pocket-arcade/tooling/browser/axe';
import { describe, expect, test } from 'vitest';
import { bring, cardsOf, levelOf, serveEditor, store, titlesOf } from './site.ts';
import { STORY } from './story.ts';

const visit = serveEditor();
const sample = JSON.parse(readFileSync(`${import.meta.dirname}/samples/stored-v1.json`, 'utf8'));
const kept = JSON.parse(readFileSync(`${import.meta.dirname}/samples/kept-v1.json`, 'utf8'));
const hedgesOf = async (designer, ...cells) => {
  const { rows } = await levelOf(designer);
  return cells.map(([x, y]) => rows[y][x]).join('');
};
const saved = ({ page }) => page.locator('[data-keeping=saved]').waitFor();

async function reload({ page }) {
  await page.reload();
  await page.locator('[data-camera]').waitFor();
}

/** The second click waits for what the first brings about, and bears the time that it would have had. */
async function doubleClick({ page, context }, target, effect) {
  const session = await context.newCDPSession(page);
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await target.boundingBox();
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const click = { x: x + 9, y: y + 9, button: 'left', clickCount, timestamp: start + clickCount / 1000 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, ...click });
    await effect.waitFor();
  }
}

async function withNewMaze(settings) {
  const designer = await visit(settings);
  await designer.command('New maze');
  return designer;
}

describe('nothing is lost', () => {
  test('when the tab is closed right after a stroke', async () => {
    await using first = await withNewMaze();
    await first.drag([3, 3], [6, 3]);
    await first.page.close();
    expect(await hedgesOf(await visit({ beside: first }), [3, 3], [6, 3], [7, 3])).toBe('##.');
  });

  test('when one level is edited in two tabs', async () => {
    await using first = await withNewMaze();
    await first.drag([1, 1]);
    await saved(first);
    const second = await visit({ beside: first });
    await second.drag([2, 2]);
    await saved(second);
    await first.page.bringToFront();
    await first.drag([3, 3]);
    await saved(first);
    await first.page.getByText('where this one is marked “Tab 1”').waitFor();
    await second.page.getByText('where this one is marked “Tab 2”').waitFor();

    const third = await visit({ beside: first });
    await third.page.getByText('This level was edited in two tabs').waitFor();
    const versions = [];
    for (const place of [0, 1]) {
      await third.button('Levels').click();
      await cardsOf(third)
        .nth(place)
        .getByText(`Tab ${place + 1}`)
        .click();
      versions.push(await hedgesOf(third, [1, 1], [2, 2], [3, 3]));
    }
    expect(versions).toEqual(['#.#', '##.']);
  });

  test('and a level that is edited over several visits stays one level, until it is deleted', async () => {
    await using designer = await withNewMaze();
    for (const x of [1, 2, 3]) {
      await designer.drag([x, 1]);
      await saved(designer);
      await reload(designer);
    }
    expect(await hedgesOf(designer, [1, 1], [2, 1], [3, 1])).toBe('###');
    await designer.button('Levels').click();
    await designer.button('Delete New maze').click();
    await designer.button('Bin (1)').waitFor();
    expect(await cardsOf(designer).count()).toBe(0);
  });

  test.each([
    [
      'denied',
      () => {
        IDBFactory.prototype.open = () => {
          throw new DOMException('Denied', 'SecurityError');
        };
      },
    ],
    [
      'full',
      () => {
        IDBObjectStore.prototype.put = function () {
          this.transaction.abort();
        };
      },
    ],
  ])('when storage is %s: the editor says so, and the work can be downloaded', async (_, before) => {
    await using designer = await withNewMaze({ before });
    await designer.drag([4, 4]);
    await designer.page.getByText('Your changes are not being saved.').waitFor();
    await designer.shot('save-failed');
    const file = await designer.downloaded(() => designer.button('Download your work').click());
    expect(JSON.parse(file).rows[4][4]).toBe('#');
  });

  test('to a bad file or link, which leave the draft and its undo as they were', async () => {
    await using designer = await withNewMaze();
    await designer.drag([1, 1]);
    await designer.drag([2, 2]);
    await designer.drop('cut.json', '{ "format": "pocket-arcade/maze", "ro');
    await designer.page.getByText(/cut.json: line 1, column \d+: The file ends too soon/).waitFor();
    const bomb = deflateSync(Buffer.alloc(200 * 1024 * 1024, ' ')).toString('base64url');
    for (const [hash, message] of [
      [sample.link.slice(0, -20), 'cut short'],
      ['#open=2.abc', 'of version 2'],
      [`#play=1.${bomb}`, 'past the limit of 32 MB'],
    ]) {
      await designer.page.evaluate((value) => (location.hash = value), hash);
      await designer.page.getByText(message).waitFor();
    }
    await designer.keys('Control+z');
    expect(await hedgesOf(designer, [1, 1], [2, 2])).toBe('#.');
  });

  test('from version 1 of a draft or a link, and a later draft is kept as it is', async () => {
    await using designer = await visit();
    await store(designer.page, Object.entries({ old: sample.draft, later: { version: 2, unknown: true } }));
    await designer.page.reload();
    expect(await levelOf(designer)).toEqual(sample.draft.level);
    await designer.page.evaluate((link) => (location.hash = link), sample.link);
    await expect.poll(() => designer.page.getByLabel('Level name').inputValue()).toBe('From a link');
    expect(await levelOf(designer)).toEqual({ ...sample.draft.level, name: 'From a link' });
    await designer.button('Levels').click();
    await expect.poll(() => cardsOf(designer).count()).toBe(2);
    expect(JSON.parse(await designer.downloaded(() => designer.button('Download it').click()))).toEqual({
      version: 2,
      unknown: true,
    });
  });
});

describe('what is destroyed can be had back after a reload', () => {
  test('from the bin, which a double-click does not get past', async () => {
    await using designer = await visit({ hash: sample.link });
    await designer.button('Levels').click();
    await doubleClick(designer, designer.button('Duplicate From a link'), designer.page.getByText('Added'));
    await expect.poll(() => titlesOf(designer)).toEqual(['From a link copy', 'From a link']);
    // By the second click, the other level's bin is under the pointer.
    await doubleClick(designer, designer.button('Delete From a link copy'), designer.button('Restore'));

    await reload(designer);
    await designer.button('Levels').click();
    await expect.poll(() => titlesOf(designer)).toEqual(['From a link']);
    await designer.button('Delete From a link').click();
    await designer.button('Bin (2)').click();
    expect(await axeViolations(designer, 'html')).toEqual([]);
    await designer.button('Restore From a link copy').click();
    await designer.page.getByText('Restored').waitFor();
    await designer.button('Empty the bin…').click();
    expect(await titlesOf(designer, 'Levels to delete')).toEqual(['From a link']);
    await designer.button('Delete for good').click();
    await designer.page.getByText('The bin is empty.').waitFor();
    await designer.button('Back').click();
    // This time the second click falls on the canvas.
    await doubleClick(designer, cardsOf(designer), designer.page.locator('body:not(:has(.sheet))'));
    expect(await designer.button('Undo').isDisabled()).toBe(true);
    expect(await levelOf(designer)).toEqual({ ...sample.draft.level, name: 'From a link copy' });
  });

  test('from earlier versions, and going back is itself a version', async () => {
    await using designer = await withNewMaze();
    for (const x of [1, 2, 3]) await designer.drag([x, 1]);
    await designer.keys('f');
    await designer.drag([5, 5]);
    const goBack = async () => {
      await saved(designer);
      await reload(designer);
      await designer.button('Draft saved. Earlier versions').click();
      await cardsOf(designer, 'Versions').nth(1).locator('canvas').waitFor();
      const newest = await cardsOf(designer, 'Versions').nth(1).textContent();
      expect(newest).toMatch(/\d:\d\d:\d\d.*Today.*Before a large change/);
      await designer
        .button(/^Go back to/)
        .first()
        .click();
      await designer.page.getByText('Went back to').waitFor();
      return hedgesOf(designer, [1, 1], [3, 1], [4, 1], [5, 5]);
    };
    expect([await goBack(), await goBack()]).toEqual(['##..', '####']);
  });

  test('from another tab that has the level open', async () => {
    await using first = await visit({ hash: sample.link });
    await saved(first);
    const second = await visit({ beside: first });
    await second.button('Levels').click();
    await second.button('Delete From a link').click();
    await first.page.getByText('It is still open here, so it is stored again.').waitFor();
    await second.page.getByText('is in use in another tab, so it is back').waitFor();
    await reload(second);
    expect(await levelOf(second)).toEqual({ ...sample.draft.level, name: 'From a link' });
  });

  test('from one download of all levels, which is offered when the browser will not promise to keep them', async () => {
    await using designer = await visit({
      before: () => {
        navigator.storage.persisted = async () => true;
        navigator.storage.persist = async () => !(window.wasAsked = true);
      },
      prepare: (page) => store(page, kept.records),
    });
    const warning = designer.button('This browser may clear it');
    expect(await levelOf(designer)).toEqual(kept.levels[0]);
    expect([await warning.count(), await designer.page.evaluate(() => 'wasAsked' in window)]).toEqual([
      0,
      false,
    ]);
    await designer.type('Level name', 'Renamed');
    await warning.click();
    await designer.page.getByText('This browser has not agreed to keep your levels').waitFor();
    await designer.button('Bin (1)').waitFor();
    const zip = await designer.downloaded(() => designer.button('Download all').click());
    expect(await axeViolations(designer, 'html')).toEqual([]);
    await designer.button('Earlier versions of Rose walk').click();
    await designer.button(/^Go back to/).click();
    expect((await levelOf(designer)).rows[2]).toBe('#.###.#');

    await using elsewhere = await visit();
    await bring(elsewhere, 'drop', { 'all.zip': zip });
    await elsewhere.page.getByText('Added 2 levels').waitFor();
    await bring(elsewhere, 'drop', { 'all.zip': zip });
    await elsewhere.page.getByText('You already have 2 of the 2.').waitFor();
    expect(await titlesOf(elsewhere)).toEqual(['Renamed', 'Rose walk']);
    await reload(elsewhere);
    expect(await levelOf(elsewhere)).toEqual({ ...STORY, name: 'Renamed' });
  });
});

test('of 300 levels, only those in view are read and drawn', async () => {
  const drafts = Array.from({ length: 300 }, (_, index) => [
    `id-${index}`,
    { ...sample.draft, family: `${index}`, savedAt: index, level: { ...STORY, name: `World ${index}` } },
  ]);
  await using designer = await visit({
    prepare: (page) => store(page, drafts),
    before: () => {
      window.levelsRead = 0;
      for (const method of ['get', 'getAll']) {
        const read = IDBObjectStore.prototype[method];
        IDBObjectStore.prototype[method] = function (...args) {
          const request = read.apply(this, args);
          const tally = () =>
            (window.levelsRead += [request.result].flat().filter((each) => each?.level).length);
          request.addEventListener('success', tally);
          return request;
        };
      }
    },
  });
  const levelsRead = () => designer.page.evaluate(() => window.levelsRead);
  // Drafts of an earlier release are read once, to give them cards.
  expect(await levelsRead()).toBeGreaterThanOrEqual(300);
  await reload(designer);
  await designer.button('Levels').click();
  await cardsOf(designer).nth(3).locator('canvas').waitFor();
  await designer.page.getByLabel('Find a level').fill('world 107');
  await cardsOf(designer).locator('canvas').waitFor();
  expect(await titlesOf(designer)).toEqual(['World 107']);
  expect(await levelsRead()).toBeLessThanOrEqual(14);
});
