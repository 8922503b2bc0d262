// The tables of the docs that come from the titles' own descriptions and their measured sizes.
import { globSync, readFileSync } from 'node:fs';
import { titles } from '@pocket-arcade/core/titles';
import { root } from '../workspace.ts';
import { code, table } from './markdown.ts';
import { readSizes, type Size } from './sizes.ts';

const BLOCK = /(?<=<!-- generated: (\w+) -->\n)[^]*?(?=<!-- end -->)/g;

function optionsIndex(): string {
  const rows = titles.map(({ slug, name, options }) => [
    `[${name}](games/${slug}.md)`,
    Object.keys(options).map(code).join(', '),
  ]);
  return table(['Game', 'Its options'], rows);
}

function blocksOf(sizes: Record<string, Size>): Record<string, string> {
  const sized = titles.map((title) => ({
    kb: 0,
    pressKb: 0,
    profileKb: 0,
    lazyKb: 0,
    ceilingKb: 0,
    ...title,
    ...sizes[title.slug],
  }));
  const games = sized.map(({ component, slug, kb, pressKb, lazyKb, blurb }) => [
    code(component),
    code(slug),
    [kb, pressKb, ...(lazyKb > kb ? [lazyKb] : [])].map(Math.round).join(' + '),
    blurb,
  ]);
  return {
    games: table(['Component', 'From `pocket-arcade/`', 'KB', ''], games),
    sizes: table(
      ['Title', 'KB gzip', 'Ceiling', 'At the first press', 'With a profile', 'Other parts'],
      sized.map(({ name, kb, ceilingKb, pressKb, profileKb, lazyKb }) => [
        name,
        kb,
        ceilingKb,
        pressKb,
        profileKb,
        lazyKb,
      ]),
    ),
    options: optionsIndex(),
  };
}

/** Each page that has generated tables, as it should be before it is formatted, by its path. */
export function pagesWithTables(): Record<string, string> {
  const blocks = blocksOf(readSizes());
  const pages = globSync([`${root}/README.md`, `${root}/docs/*.md`]).flatMap((path) => {
    const now = readFileSync(path, 'utf8');
    return now.match(BLOCK)
      ? [[path, now.replaceAll(BLOCK, (_, name: string) => `\n${blocks[name]}\n\n`)]]
      : [];
  });
  return Object.fromEntries(pages);
}
