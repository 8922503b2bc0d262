// All that the workbench needs of one title.
import type { Types } from '@pocket-arcade/core';
import { propsOf, type Kinds } from '@pocket-arcade/element/props';
import type { Title, Worded } from '@pocket-arcade/stage';
import { defaultsOf, sentencesOf } from '@pocket-arcade/tooling/wording';
import { fileOf, loadGame, type Game, type Listing } from '../titles.ts';

export type Props = Record<string, unknown>;
export type Words = Record<string, string>;

export interface Bench {
  listing: Listing;
  Game: Game;
  title: Title<Types>;
  kinds: Kinds;
  defaults: Props;
  sentences: Record<string, string | undefined>;
  /** By language, such as `es`. */
  locales: Record<string, Words>;
  sparePlaceholders: Worded['spare'];
  /** The props of each of its stories, where a control finds an example. */
  examples: Props[];
  /** What a React site has to install beside the package. */
  libraries: string[];
}

const TITLES = import.meta.glob<Title<Types>>('../../../../packages/games/*/src/title.ts', {
  import: 'title',
});
const STORIES = import.meta.glob<Record<string, { args?: Props }>>(
  '../../../../packages/games/*/src/*.stories.tsx',
);
const LOCALES = import.meta.glob<Record<string, Words>>('../../../../packages/games/*/src/locales/index.ts');
const PROP_SOURCES = import.meta.glob<string>(
  ['../../../../packages/stage/src/props.ts', '../../../../packages/core/src/games/*/options.ts'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);
const DEPENDENCIES = import.meta.glob<object>('../../../../packages/games/*/package.json', {
  import: 'dependencies',
  eager: true,
});

export async function loadBench(listing: Listing): Promise<Bench> {
  const { slug, options } = listing;
  const [{ Game }, title, stories = {}, locales] = await Promise.all([
    loadGame(listing),
    fileOf(TITLES, slug)?.(),
    fileOf(STORIES, slug)?.(),
    fileOf(LOCALES, slug)?.(),
  ]);
  if (!title) throw new Error(`${slug} has no title.ts.`);
  const [commonSource = '', ownSource = ''] = [fileOf(PROP_SOURCES, 'stage'), fileOf(PROP_SOURCES, slug)];
  const initials = Object.entries(options).map(([name, { initial }]) => [name, initial]);
  return {
    listing,
    Game,
    title,
    kinds: propsOf(options),
    defaults: { ...defaultsOf(commonSource), ...Object.fromEntries(initials) },
    sentences: { ...sentencesOf(commonSource), ...sentencesOf(ownSource) },
    locales: { ...locales },
    sparePlaceholders: (await title.worded?.())?.spare,
    examples: Object.values(stories).map(({ args = {} }) => args),
    libraries: Object.keys(fileOf(DEPENDENCIES, slug) ?? {}).filter(
      (name) => !/^(react$|@pocket-arcade\/)/.test(name),
    ),
  };
}
