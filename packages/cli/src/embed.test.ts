import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { embed } from './embed.ts';

const LIST = 'pocket-arcade-files.json';
const OLD = {
  'index.html': 'frame\n',
  'pocket-arcade.js': 'old',
  'chunks-1/a.js': 'a',
  'solo/gone.js': 'gone',
};
const NEW = { 'index.html': 'frame 2\n', 'pocket-arcade.js': 'new', 'chunks-2/a.js': 'a' };

let scratch, site;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-embed-'));
  site = join(scratch, 'public/arcade');
});
afterEach(() => rmSync(scratch, { recursive: true }));

function put(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const copy = (release, permission = {}) =>
  embed(put(mkdtempSync(join(scratch, 'release-')), release), site, permission);
const contents = () =>
  Object.fromEntries(
    globSync('**', { cwd: site, dot: true, ignore: [LIST] }).map((name) => [
      name,
      readFileSync(join(site, name), 'utf8'),
    ]),
  );

test('says what to paste, for where the folder will be served', async () => {
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(scratch);
  const said = await copy(OLD);
  cwd.mockRestore();
  expect(said).toContain('<script type="module" src="/arcade/pocket-arcade.js"></script>');
  expect(contents()).toEqual(OLD);
});

test("an upgrade from version 1 of the list leaves nothing stale, and all that is the user's", async () => {
  const own = { 'profile.json': 'mine', 'solo/gone.js': 'changed by me' };
  const list = readFileSync(`${import.meta.dirname}/samples/files-v1.json`);
  put(site, { ...OLD, ...own, 'index.html': 'frame\r\n', [LIST]: list });
  const told = vi.spyOn(console, 'error').mockImplementation(() => {});
  await copy(NEW);
  expect(told.mock.calls).toEqual([[expect.stringMatching(/gone.js: note: .* stays/)]]);
  told.mockRestore();
  expect(contents()).toEqual({ ...NEW, ...own });
  expect(globSync('*', { cwd: site, onlyDirectories: true }).toSorted()).toEqual(['chunks-2/', 'solo/']);
});

test("writes nothing over a user's own page, or over one of ours that they have changed, unless forced", async () => {
  put(site, { 'index.html': 'my home page' });
  await expect(copy(OLD)).rejects.toThrow(/index.html: Nothing was written: .* not one of ours/);
  expect(globSync('**', { cwd: site, onlyFiles: false })).toEqual(['index.html']);
  await copy(OLD, { force: true });
  put(site, { 'index.html': 'my frame' });
  await expect(copy(NEW)).rejects.toThrow('It has been changed since it was copied.');
  expect(contents()).toEqual({ ...OLD, 'index.html': 'my frame' });
});

test('a list cannot remove a file outside its folder, and one of a later version is left alone', async () => {
  await copy(OLD);
  const list = JSON.parse(readFileSync(join(site, LIST), 'utf8'));
  put(site, {
    '../a.js': 'a',
    [LIST]: JSON.stringify({ ...list, files: { ...list.files, '../a.js': list.files['chunks-1/a.js'] } }),
  });
  await copy(NEW);
  expect([contents(), readFileSync(join(site, '../a.js'), 'utf8')]).toEqual([NEW, 'a']);
  put(site, { [LIST]: JSON.stringify({ ...list, version: 2 }) });
  await expect(copy(OLD, { force: true })).rejects.toThrow('version 2');
  site = join(site, 'index.html');
  await expect(copy(OLD)).rejects.toThrow('This is not a folder.');
});

test('an empty name, as of a variable that is not set, is not taken for the current folder', async () => {
  await expect(embed(scratch, '', {})).rejects.toThrow('The name of the folder is empty.');
});
