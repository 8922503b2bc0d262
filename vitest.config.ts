import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { launchOptions } from './tooling/browser/chromium.ts';
import { runFolder } from './tooling/made-once.ts';

// A browser is found, or installed, once and before any worker needs it.
process.env['CHROME_PATH'] = launchOptions().executablePath;
// Each file has a process of its own, and they all load the same libraries.
process.env['NODE_COMPILE_CACHE'] ??= join(tmpdir(), 'node-compile-cache');
runFolder();

/** Vitest begins with the longest files, but a title's one-line suite takes longer than any of them. */
class SuitesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSuite = ({ moduleId }: TestSpecification): number => Number(moduleId.endsWith('suite.test.ts'));
    return (await super.sort(files)).toSorted((a, b) => isSuite(b) - isSuite(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: SuitesFirst },
    // A browser test spends a good part of its time waiting, so a third fills two cores.
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'code',
          include: ['{packages,apps,tooling}/**/*.test.ts'],
          // Node runs the rules itself, several times as fast as through Vite's wrappers.
          server: {
            deps: {
              external: [/packages\/(core\/src|audio\/src(?!\/(player|index)))\/.*(?<!\.test)\.ts$/],
            },
          },
          // These only stop a hang. No test measures time.
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      'apps/storybook/vitest.config.ts',
    ],
  },
});
