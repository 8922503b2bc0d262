import { defineConfig } from 'vitest/config';
import { launchOptions } from './tooling/browser/chromium.ts';

// A browser is found, or installed, once and before any worker needs it.
process.env['CHROME_PATH'] = launchOptions().executablePath;

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'code',
          include: ['{packages,apps,tooling}/**/*.test.ts'],
          // These only stop a hang. No test measures time.
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
      'apps/storybook/vitest.config.ts',
    ],
  },
});
