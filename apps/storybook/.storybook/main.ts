import { resolve } from 'node:path';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';

const packages = resolve(import.meta.dirname, '../../../packages');

// The guides' examples import what a user would.
const alias = [
  { find: /^pocket-arcade\/core$/, replacement: `${packages}/core/src/index.ts` },
  { find: /^pocket-arcade\/core\/(.+)/, replacement: `${packages}/core/src/games/$1/index.ts` },
  { find: /^pocket-arcade\/(.+)/, replacement: `${packages}/games/$1/src/index.ts` },
];

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../src/**/*.@(mdx|stories.tsx)', '../../../packages/games/*/src/*.@(mdx|stories.tsx)'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  storySorts: [
    {
      order: [
        'Arcade',
        'Games',
        'Guides',
        ['Theming', 'A score outside the game', 'Replays', 'Your own levels'],
      ],
    },
  ],
  viteFinal: (vite) => mergeConfig(vite, { resolve: { alias } }),
};

export default config;
