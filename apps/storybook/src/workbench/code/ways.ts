import type { Bench } from '../bench.ts';
import type { Settings } from '../use-settings.ts';
import { frameCode, htmlCode } from './markup.ts';
import { reactCode } from './react.ts';
import type { Recipe } from './recipe.ts';

/** The ways into a site, by the names of their tabs. */
export const WAYS = { React: reactCode, HTML: htmlCode, iframe: frameCode };
export type Way = keyof typeof WAYS;

export function recipeOf(bench: Bench, { props, language, text }: Settings): Recipe {
  const { listing, title, kinds, libraries } = bench;
  const name = text?.['name'] ?? title.text.name;
  return {
    slug: listing.slug,
    component: listing.component,
    name,
    shape: title,
    kinds,
    libraries,
    props,
    language,
  };
}
