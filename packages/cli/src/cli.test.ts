import { spawn, spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateMaze } from '@pocket-arcade/core';
import { exportLevel, makeTown } from '@pocket-arcade/levels';
import { readProfile } from '@pocket-arcade/profile';
import { afterEach, beforeEach, expect, test } from 'vitest';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-cli-'));
  copyFileSync(`${import.meta.dirname}/../../levels/src/samples/maze-v1.json`, join(folder, 'good.json'));
  copyFileSync(`${import.meta.dirname}/../../profile/src/samples/resume.json`, join(folder, 'resume.json'));
  writeFileSync(join(folder, 'draft.txt'), '###\n#S#\n###\n');
  writeFileSync(join(folder, 'cut.json'), '{ "format": "pocket-arcade/maze", "rows": [');
});
afterEach(() => rmSync(folder, { recursive: true }));

function run(line, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [`${import.meta.dirname}/main.ts`, ...line.split(' ')],
    { cwd: folder, encoding: 'utf8', input },
  );
  return { status, stdout, stderr };
}

test('check exits 0, 1 or 2 for the worst of its files, and reports on them all', () => {
  expect(run('check good.json')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Kitty to Granny 4, Bear to Kitty 2'),
  });
  expect(run('check good.json draft.txt')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('error: Granny is missing.'),
  });
  const { status, stdout, stderr } = run('check cut.json absent.json good.json --json');
  expect([status, JSON.parse(stdout).map(({ playable }) => playable)]).toEqual([2, [false, false, true]]);
  expect(stderr).toMatch(
    /cut.json: line 1, column 44: The file ends too soon[^]*absent.json: The file cannot be read/,
  );
});

test('convert takes an unfinished level, and keeps its notes off standard output', () => {
  expect(run('convert draft.txt - --to csv')).toEqual({
    status: 0,
    stdout: '1,1,1\n1,K,1\n1,1,1\n',
    stderr: expect.stringContaining('The name "draft" is left out'),
  });
});

test('convert reads standard input, and takes a negative wall', () => {
  expect(run('convert - - --to ascii --wall -1', '-1,3\n3,-1\n').stdout).toBe('#.\n.#\n');
});

test('a Tiled export has its picture beside it', () => {
  mkdirSync(join(folder, 'out'));
  expect(run('convert good.json out/map.tmj').status).toBe(0);
  expect(readdirSync(join(folder, 'out'))).toEqual([
    'map.tmj',
    expect.stringMatching(/^pocket-arcade-maze-\w+\.png$/),
  ]);
});

test.each([
  ['convert cut.json good.json', 'cut.json: line 1'],
  ['convert draft.txt nowhere/out.json', 'nowhere/out.json: Nothing was written'],
  ['convert draft.txt out.tmx', 'out.tmx: The name does not say what to write'],
  ['profile resume.json cut.json', 'The file is already there. It differs from the new profile'],
  ['town resume.json out.csv', 'out.csv: A quest can be written as json, text, tiled, but not as csv.'],
  ['convert . out.json', '.: This is a folder, and not a file.'],
  ['profile good.json out.json', 'good.json: This is a level'],
  ['profile cut.json good.json --force', 'cut.json: line 1, column 44'],
  ['profile absent.json out.json', 'absent.json: The file cannot be read'],
  ['profile resume.json nowhere/out.json', 'nowhere/out.json: Nothing was written'],
  ['generate good.json --size 5x5', 'width must be a whole number from 11 to 1024, not 5.'],
  ['generate resume.json', 'It is not a level, and would be lost. Choose another name, or use --force'],
  [
    'convert draft.txt good.json',
    'good.json: Nothing was written: The file is already there. It holds a level',
  ],
  ['generate good.json --size big', 'Write a size as WxH'],
])('%s fails, says why and writes nothing', (line, message) => {
  const before = [readdirSync(folder), readFileSync(join(folder, 'good.json'), 'utf8')];
  expect(run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect([readdirSync(folder), readFileSync(join(folder, 'good.json'), 'utf8')]).toEqual(before);
});

test('generate gives the same maze for the same seed, at the size asked for', () => {
  const { stdout } = run('generate - --seed 7 --size 14X11');
  expect(run('generate - --seed 7 --size 14x11').stdout).toBe(stdout);
  expect(JSON.parse(stdout).rows.map((row) => row.length)).toEqual(Array.from({ length: 11 }, () => 14));
});

test('profile writes version 1 to a file or to standard output, and its notes to standard error', () => {
  expect(run('profile resume.json profile.json')).toEqual({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('resume.json: note: Left out as private: '),
  });
  const written = readFileSync(join(folder, 'profile.json'), 'utf8');
  expect(written).toMatch(/^{\n {2}"version": 1,\n {2}"name": "Pocket Arcade",/);
  expect(run('profile - -', readFileSync(join(folder, 'resume.json'))).stdout).toBe(written);
});

test('profile writes over its own input only with --force', () => {
  const read = () => JSON.parse(readFileSync(join(folder, 'resume.json'), 'utf8'));
  expect(run('profile resume.json ./resume.json').status).toBe(2);
  expect(read()).toHaveProperty('basics');
  expect(run('profile resume.json resume.json --force').status).toBe(0);
  expect(read()).toHaveProperty('works');
});

const textOf = (name) => readFileSync(join(folder, name), 'utf8');
const put = (name, text) => writeFileSync(join(folder, name), text);

test('a generated maze is replaced, through a link and keeping its mode, until it is read-only', () => {
  const name = `${'m'.repeat(245)}.json`;
  expect(run(`generate ${name} --seed 1`).status).toBe(0);
  chmodSync(join(folder, name), 0o664);
  symlinkSync(name, join(folder, 'link.json'));
  expect(run('generate link.json --seed 2').status).toBe(0);
  expect([JSON.parse(textOf(name)).name, statSync(join(folder, name)).mode & 0o777]).toEqual([
    'Maze 2',
    0o664,
  ]);
  chmodSync(join(folder, name), 0o444);
  expect(run('generate link.json --seed 3 --force')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('read-only'),
  });
  expect(JSON.parse(textOf(name)).name).toBe('Maze 2');
});

test('a picture that was painted over is kept, and its map is not written without it', () => {
  run('convert good.json one.tmj');
  const picture = readdirSync(folder).find((name) => name.endsWith('.png'));
  put(picture, 'my own art');
  expect(run('convert good.json two.tmj')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${picture}: Nothing was written`),
  });
  expect([textOf(picture), readdirSync(folder).includes('two.tmj')]).toEqual(['my own art', false]);
  expect(run('convert good.json two.tmj --force').status).toBe(0);
});

test('Ctrl-C in mid-write leaves the whole file and no draft', async () => {
  put('large.txt', `${'#.'.repeat(512)}\n`.repeat(1024));
  const before = readdirSync(folder);
  const child = spawn(
    process.execPath,
    [`${import.meta.dirname}/main.ts`, 'convert', 'large.txt', 'large.js'],
    { cwd: folder, stdio: 'ignore' },
  );
  const watcher = watch(folder, () => child.kill('SIGINT'));
  await new Promise((resolve) => child.on('exit', resolve));
  watcher.close();
  expect(readdirSync(folder).filter((name) => !before.includes(name))).toEqual(['large.js']);
  expect(JSON.parse(textOf('large.js'))).toHaveLength(1024);
});

test('siblings are found in the folder and below it, and no link leads out of it', () => {
  mkdirSync(join(folder, 'maps/sets'), { recursive: true });
  const tileset = '<tileset><tile id="0" type="kitty"/></tileset>';
  put('outside.tsx', tileset);
  put('maps/sets/inside.tsx', tileset);
  symlinkSync('../outside.tsx', join(folder, 'maps/link.tsx'));
  symlinkSync('..', join(folder, 'maps/up'));
  for (const [index, source] of [
    'sets/inside.tsx',
    '../outside.tsx',
    'link.tsx',
    'up/outside.tsx',
  ].entries()) {
    put(
      `maps/${index}.tmx`,
      `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="${source}"/><layer><data encoding="csv">0,1</data></layer><objectgroup><object gid="1" y="8"/></objectgroup></map>`,
    );
  }
  // No shell stands between, as in PowerShell.
  const { stdout, stderr } = run('check maps/*.tmx --json');
  expect(
    JSON.parse(stdout).map(({ file, problems }) => [
      file,
      JSON.stringify(problems).includes('Kitty is missing'),
    ]),
  ).toEqual([0, 1, 2, 3].map((index) => [`maps/${index}.tmx`, index > 0]));
  expect(stderr).toContain(
    'maps/0.tmx: note: Is this a maze or a world? Taken: A maze. Choose with --kind: "quest".',
  );
});

test('a question comes with its flag and its choices', () => {
  expect(run('convert - -', '7,7,7\n2,7,2').stderr).toBe(
    'standard input: The file does not say which value is wall. Choose with --wall: "7" (4 cells), "2" (2 cells).\n',
  );
});

test('--version is that of the package', () => {
  const { version } = JSON.parse(readFileSync(`${import.meta.dirname}/../../../package.json`, 'utf8'));
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('generate spells a word at a size that fits it', () => {
  expect(JSON.parse(run('generate - --text HELLO --seed 1').stdout)).toEqual(
    generateMaze({ seed: 1, text: 'HELLO' }),
  );
});

test('town makes the same world of a résumé as the library does of its profile', () => {
  expect(run('town resume.json world.json --seed 3')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Left out as private'),
  });
  const { profile } = readProfile(textOf('resume.json'));
  expect(textOf('world.json')).toBe(exportLevel(makeTown(profile, { seed: 3 })).text);
});
