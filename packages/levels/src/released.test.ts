// The command of release 0.2.0 wrote these files. People keep such files, so neither they nor these tests change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkMaze, checkQuest, importLevel } from './index.ts';

const bytesOf = (name) => readFileSync(`${import.meta.dirname}/samples/0.2.0/${name}`);
const open = (fileName, settings) => importLevel(bytesOf(fileName), { fileName, ...settings }).level;

test.each([
  ['maze.json', 'maze.json'],
  ['maze.tmj', 'maze.json'],
  ['world.json', 'world.json'],
  ['world.tmj', 'world.json'],
])('%s from release 0.2.0 opens whole', (file, level) => {
  expect(open(file)).toEqual(JSON.parse(bytesOf(level)));
});

// These formats cannot hold a whole level. Beside each file is what that release read from it.
test.each([
  ['maze.txt', {}],
  ['maze.csv', {}],
  ['maze.js', {}],
  ['world.txt', { roomSize: [12, 8] }],
  ['world-assignment-4.txt', { roomSize: [12, 8] }],
])('%s from release 0.2.0 opens with all that its format holds', (file, settings) => {
  expect(open(file, settings)).toEqual(JSON.parse(bytesOf(`${file}.json`)));
});

test('the maze and the world from release 0.2.0 are still playable', () => {
  const problems = [...checkMaze(open('maze.json')).problems, ...checkQuest(open('world.json')).problems];
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});
