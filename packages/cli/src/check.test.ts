import { expect, test } from 'vitest';
import { describeReport } from './check.ts';

const report = {
  playable: false,
  problems: [
    {
      severity: 'error',
      message: 'The player can be stranded.',
      place: null,
      steps: [
        { text: 'Take the key.', place: [2, 0] },
        { text: 'Say "No\u001B[2J\nthanks".', place: null },
      ],
    },
  ],
  ending: 'yes',
  solution: [{ text: 'Step on the goal.', place: [6, 0] }],
};

test("a problem's steps stand under it, one a line, and the solution only when it is asked for", () => {
  const lines = (withSolution, change) =>
    describeReport(
      'a.json',
      { peaceful: true },
      { ...report, noKillRoute: 'yes', ...change },
      withSolution,
    ).split('\n');
  expect(lines(false)).toEqual([
    'a.json: not playable',
    '  error: The player can be stranded.',
    '    1. Take the key. (2, 0)',
    '    2. Say "No [2J thanks".',
    '  An ending can be reached: yes',
  ]);
  expect(lines(true).slice(5)).toEqual(['  The steps to an ending:', '    1. Step on the goal. (6, 0)']);
  expect(lines(true, { solution: null }).slice(5)).toEqual(['  No steps to an ending were found.']);
});
