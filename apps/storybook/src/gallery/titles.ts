import { titles } from '@pocket-arcade/core/titles';
import { lazy, type ComponentType } from 'react';
import { sanitize } from 'storybook/internal/csf';
import sizes from '../../../../docs/sizes.json' with { type: 'json' };

type Demo = ComponentType<{ demo: boolean; storageKey: false }>;

export interface Listing {
  slug: string;
  name: string;
  blurb: string;
  kb: number;
  poster: string;
  /** The address of its page, from the preview's frame. */
  page: string;
  Game: Demo;
}

const modules = import.meta.glob<Record<string, Demo>>('../../../../packages/games/*/src/index.ts');
const posters = import.meta.glob<string>('./posters/*.jpg', { eager: true, import: 'default' });

async function loadGame(slug: string, component: string): Promise<{ default: Demo }> {
  const Game = (await modules[`../../../../packages/games/${slug}/src/index.ts`]?.())?.[component];
  if (!Game) throw new Error(`${slug} exports no ${component}.`);
  return { default: Game };
}

export const LISTINGS: Listing[] = titles.map(({ slug, component, name, blurb }) => ({
  slug,
  name,
  blurb,
  kb: Math.round(sizes[slug as keyof typeof sizes].kb),
  poster: posters[`./posters/${slug}.jpg`] ?? '',
  page: `./?path=/docs/${sanitize(`Games/${name}`)}--docs`,
  Game: lazy(() => loadGame(slug, component)),
}));
