import { resolve } from 'node:path';
import { titles } from '@pocket-arcade/core/titles';
import type { StorybookConfig } from '@storybook/react-vite';
import type { Indexer } from 'storybook/internal/types';
import { mergeConfig } from 'vite';

const packages = resolve(import.meta.dirname, '../../../packages');

// The guides' examples import what a user would.
const alias = [
  { find: /^pocket-arcade\/core$/, replacement: `${packages}/core/src/public.ts` },
  { find: /^pocket-arcade\/core\/(.+)/, replacement: `${packages}/core/src/games/$1/public.ts` },
  { find: /^pocket-arcade\/(.+)/, replacement: `${packages}/games/$1/src/index.ts` },
];

/** Files a game's stories under the name that the game gives itself. */
function namingGames(indexer: Indexer): Indexer {
  return {
    ...indexer,
    createIndex(file, options) {
      const game = titles.find(({ slug }) => file.endsWith(`${slug}.stories.tsx`));
      return indexer.createIndex(
        file,
        game ? { ...options, makeTitle: () => `Games/${game.name}` } : options,
      );
    },
  };
}

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../src/**/*.@(mdx|stories.tsx)', '../../../packages/games/*/src/*.@(mdx|stories.tsx)'],
  experimental_indexers: (indexers = []) => indexers.map(namingGames),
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
