// The one list of titles, with what the catalog finds of each in the repository.
import type { Types } from '@pocket-arcade/core';
import { titles, type Listing as Description } from '@pocket-arcade/core/titles';
import type { CommonProps } from '@pocket-arcade/stage';
import type { ComponentType } from 'react';
import sizes from '../../../docs/sizes.json' with { type: 'json' };
import { pageOf } from './addresses.ts';

export type Game = ComponentType<CommonProps<Types>>;

export interface Listing extends Description {
  /** Its title in the sidebar. */
  heading: string;
  page: string;
  /** A new title has neither a size nor a poster until they have been generated. */
  kb: number | undefined;
  poster: string | undefined;
}

const ENTRIES = import.meta.glob<Record<string, Game>>('../../../packages/games/*/src/index.ts');
const POSTERS = import.meta.glob<string>('./gallery/posters/*.jpg', { eager: true, import: 'default' });

/** The one of some globbed files that belongs to a title. */
export function fileOf<File>(files: Record<string, File>, slug: string): File | undefined {
  return Object.entries(files).find(([path]) => path.split(/[/.]/).includes(slug))?.[1];
}

export async function loadGame({ slug, component }: Listing): Promise<{ Game: Game }> {
  const Game = (await fileOf(ENTRIES, slug)?.())?.[component];
  if (!Game) throw new Error(`${slug} exports no ${component}.`);
  return { Game };
}

export const LISTINGS: Listing[] = titles.map((title) => {
  const heading = `Games/${title.name}`;
  const kb = (sizes as Record<string, { kb: number }>)[title.slug]?.kb;
  return { ...title, heading, page: pageOf(heading), kb, poster: fileOf(POSTERS, title.slug) };
});
