import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
  ['profile resume.json good.json', 'good.json: Nothing was written: The file is already there.'],
  ['profile good.json out.json', 'good.json: This is a level'],
  ['profile cut.json good.json --force', 'cut.json: line 1, column 44'],
  ['profile absent.json out.json', 'absent.json: The file cannot be read'],
  ['profile resume.json nowhere/out.json', 'nowhere/out.json: Nothing was written'],
  ['generate good.json --size 5x5', 'width must be a whole number from 11 to 1024, not 5.'],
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
