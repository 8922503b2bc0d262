import { resolve } from 'node:path';
import { titles } from '@pocket-arcade/core/titles';
import type { StorybookConfig } from '@storybook/react-vite';
import remarkGfm from 'remark-gfm';
import type { Indexer } from 'storybook/internal/types';
import { mergeConfig } from 'vite';

const packages = resolve(import.meta.dirname, '../../../packages');

// The guides' examples import what a user would.
const alias = [
  { find: /^pocket-arcade\/(core|stage)$/, replacement: `${packages}/$1/src/public.ts` },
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
  addons: [
    {
      name: '@storybook/addon-docs',
      options: { mdxPluginOptions: { mdxCompileOptions: { remarkPlugins: [remarkGfm] } } },
    },
    '@storybook/addon-a11y',
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // Controls and code come from the titles' own descriptions.
  features: {
    controls: false,
    docgenServer: false,
    menuOnboardingChecklist: false,
    sidebarOnboardingChecklist: false,
  },
  typescript: { reactDocgen: false },
  storySorts: [
    {
      order: [
        'Arcade',
        'Your profile',
        'Games',
        'Guides',
        [
          'Theming',
          'A score outside the game',
          'Steering from the page',
          'A shared top ten',
          'Replays',
          'Your own levels',
        ],
      ],
    },
  ],
  viteFinal: (vite) => mergeConfig(vite, { resolve: { alias } }),
};

export default config;
