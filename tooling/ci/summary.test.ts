import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const file = (status, tests) => ({
  status,
  assertionResults: Object.entries(tests).map(([fullName, outcome]) => ({ fullName, status: outcome })),
});

function summarise(testResults) {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-summary-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const report = join(folder, 'report.json');
  if (testResults) writeFileSync(report, JSON.stringify({ testResults }));
  const { status, stdout } = spawnSync(process.execPath, [`${import.meta.dirname}/summary.mjs`, report], {
    encoding: 'utf8',
  });
  return { status, lines: stdout.trimEnd().split('\n') };
}

test('skips are counted, and those that are not for a browser pass', () => {
  const files = [
    file('passed', { 'WebKit plays': 'passed', 'public samples open': 'skipped' }),
    file('passed', { adds: 'passed', later: 'todo' }),
  ];
  expect(summarise(files)).toEqual({ status: 0, lines: ['2 passed, 0 failed, 2 skipped'] });
});

test('a failed test counts once, and so does a file that failed outside its tests', () => {
  const files = [file('failed', { adds: 'passed', divides: 'failed' }), file('failed', {})];
  expect(summarise(files)).toEqual({ status: 1, lines: ['1 passed, 2 failed, 0 skipped'] });
});

test.each(['Firefox', 'WebKit'])(
  'a skip for a missing browser fails the run and names it (%#)',
  (browser) => {
    expect(summarise([file('passed', { adds: 'passed', [`${browser} plays`]: 'skipped' })])).toEqual({
      status: 1,
      lines: [expect.stringContaining(`Tests in ${browser} were skipped`), '1 passed, 0 failed, 1 skipped'],
    });
  },
);

test('a run that left no report fails, and still ends with the counts', () => {
  expect(summarise(null)).toEqual({
    status: 1,
    lines: [expect.stringContaining('no report'), '0 passed, 0 failed, 0 skipped'],
  });
});
