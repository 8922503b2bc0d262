// Prints the last line of .ci/run from vitest's JSON report, and exits with 1 if the run does not count.
// It runs on the system's own Node, which may be 20.
import { readFileSync } from 'node:fs';

/**
 * @typedef {{ fullName: string, status: string }} TestResult
 * @typedef {{ status: string, assertionResults: TestResult[] }} FileResult
 */

/** A test that needs one of these has it in its name, and skips itself where that program is missing. */
const PROGRAMS = {
  Firefox: 'Install firefox-esr, or set FIREFOX_PATH.',
  WebKit: 'Install webkit2gtk-driver, xvfb and xauth.',
  PostgreSQL: 'Install postgresql.',
};

/**
 * @param {string} path
 * @returns {FileResult[]}
 */
function readReport(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8')).testResults;
  } catch (error) {
    console.log(`The tests left no report. ${String(error)}`);
    return [];
  }
}

const files = readReport(process.argv[2] ?? '');
const tests = files.flatMap(({ assertionResults }) => assertionResults);
const passed = tests.filter(({ status }) => status === 'passed');
const skipped = tests.filter(({ status }) => status !== 'passed' && status !== 'failed');
// A file that fails before or after its tests has no failed test of its own to count.
const broken = files.filter(
  (file) => file.status === 'failed' && !file.assertionResults.some(({ status }) => status === 'failed'),
);
const failures = tests.length - passed.length - skipped.length + broken.length;

const missing = Object.entries(PROGRAMS).filter(([program]) =>
  skipped.some(({ fullName }) => fullName.includes(program)),
);
for (const [program, remedy] of missing)
  console.log(`Tests in ${program} were skipped, as it is missing or did not start. ${remedy}`);

console.log(`${passed.length} passed, ${failures} failed, ${skipped.length} skipped`);
if (passed.length === 0 || failures > 0 || missing.length > 0) process.exitCode = 1;
