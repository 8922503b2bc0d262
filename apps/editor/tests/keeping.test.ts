import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { levelOf, serveEditor } from './site.ts';

const visit = serveEditor();
const sample = JSON.parse(readFileSync(`${import.meta.dirname}/samples/stored-v1.json`, 'utf8'));
const hedgesOf = async (designer, ...cells) => {
  const { rows } = await levelOf(designer);
  return cells.map(([x, y]) => rows[y][x]).join('');
};
const saved = ({ page }) => page.locator('[data-keeping=saved]').waitFor();
const ownLevels = ({ page }) => page.getByRole('list', { name: 'Your levels' }).getByRole('listitem');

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

    const third = await visit({ beside: first });
    await third.page.getByText('This level was edited in two tabs').waitFor();
    const versions = [];
    for (const place of [0, 1]) {
      await third.button('Levels').click();
      await ownLevels(third).nth(place).getByRole('button').first().click();
      versions.push(await hedgesOf(third, [1, 1], [2, 2], [3, 3]));
    }
    expect(versions).toEqual(['#.#', '##.']);
  });

  test('and a level that is edited over several visits stays one level, until it is deleted', async () => {
    await using designer = await withNewMaze();
    for (const x of [1, 2, 3]) {
      await designer.drag([x, 1]);
      await saved(designer);
      await designer.page.reload();
      await designer.page.locator('[data-camera]').waitFor();
    }
    expect(await hedgesOf(designer, [1, 1], [2, 1], [3, 1])).toBe('###');
    await designer.button('Levels').click();
    await designer.button('Delete New maze').click();
    await designer.button('Delete for good').click();
    await expect.poll(() => ownLevels(designer).count()).toBe(0);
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
    await designer.page.evaluate(
      (records) =>
        new Promise((resolve) => {
          indexedDB.open('pocket-arcade-editor').addEventListener('success', ({ target }) => {
            const transaction = target.result.transaction('drafts', 'readwrite');
            for (const [id, record] of Object.entries(records))
              transaction.objectStore('drafts').put(record, id);
            transaction.addEventListener('complete', resolve);
          });
        }),
      { old: sample.draft, later: { version: 2, unknown: true } },
    );
    await designer.page.reload();
    expect(await levelOf(designer)).toEqual(sample.draft.level);
    await designer.page.evaluate((link) => (location.hash = link), sample.link);
    await expect.poll(() => designer.page.getByLabel('Level name').inputValue()).toBe('From a link');
    expect(await levelOf(designer)).toEqual({ ...sample.draft.level, name: 'From a link' });
    await designer.button('Levels').click();
    await expect.poll(() => ownLevels(designer).count()).toBe(2);
    expect(JSON.parse(await designer.downloaded(() => designer.button('Download it').click()))).toEqual({
      version: 2,
      unknown: true,
    });
  });
});
