import { readFileSync } from 'node:fs';
import { checkQuest, readQuest } from '@pocket-arcade/core';
import { expect, test } from 'vitest';
import { describeReport } from './check.ts';

const sample = readFileSync(`${import.meta.dirname}/../../levels/src/samples/quest-v2.json`, 'utf8');

function linesOf(change, withSolution) {
  const file = JSON.parse(sample);
  change(file.entities.find(({ id }) => id === 'baker'));
  const world = readQuest(file);
  return describeReport('a.json', world, checkQuest(world), withSolution).split('\n');
}

test('the steps that finish a world are printed when they are asked for, each with its place once', () => {
  const head = ['a.json: playable', '  An ending can be reached: yes'];
  expect(linesOf(() => {}, false)).toEqual(head);
  expect(linesOf(() => {}, true)).toEqual([
    ...head,
    '  The steps to an ending:',
    '    1. Go through the warp (room 0, 0 at 6, 1).',
    '    2. Pick up the item "loaf" (room 2, 0 at 6, 1).',
    expect.stringMatching(/^ {4}3\. /),
    expect.stringContaining('4. Talk to "The baker" and choose "Here you are.", which takes "loaf"'),
    '    5. Step onto the goal (room 0, 0 at 6, 3).',
  ]);
});

test("a problem's steps stand under it, with nothing that a terminal would obey", () => {
  const eat = { text: 'Eat\u009B2J it', effects: [{ type: 'take', token: 'loaf' }] };
  const lines = linesOf((baker) => baker.branches[0].choices.push(eat), false);
  expect(lines.slice(0, 3)).toEqual([
    'a.json: not playable',
    expect.stringContaining('error: The player can be stranded'),
    '    1. Go through the warp (room 0, 0 at 6, 1).',
  ]);
  expect(lines.at(-2)).toContain('4. Talk to "The baker" and choose "Eat 2J it"');
});

test('a world that cannot be finished says that it has no steps', () => {
  expect(linesOf((baker) => baker.branches.shift(), true).at(-1)).toBe('  No steps to an ending were found.');
});
