import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineProject } from 'vitest/config';
import { lightLaunchOptions } from '../../tooling/browser/chromium.ts';

export default defineProject({
  plugins: [storybookTest({ configDir: `${import.meta.dirname}/.storybook` })],
  // A stale cache of dependencies reloads the page in the middle of a test.
  optimizeDeps: { force: true },
  test: {
    name: 'stories',
    testTimeout: 120_000,
    sequence: { groupOrder: 1 },
    browser: {
      enabled: true,
      headless: true,
      provider: playwright({ launchOptions: lightLaunchOptions() }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
