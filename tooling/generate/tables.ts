// The tables of the docs that come from the titles' own descriptions and their measured sizes.
import { globSync, readFileSync } from 'node:fs';
import type { Field } from '@pocket-arcade/core';
import { titles } from '@pocket-arcade/core/titles';
import { literal, rangeOf, sentencesOf } from '../catalog/wording.ts';
import { root } from '../workspace.ts';
import { readSizes, type Size } from './sizes.ts';

const BLOCK = /(?<=<!-- generated: (\w+) -->\n)[^]*?(?=<!-- end -->)/g;

function table(heads: string[], rows: (string | number)[][]): string {
  const rule = heads.map((_, column) => (typeof rows[0]?.[column] === 'number' ? '--:' : '---'));
  return [heads, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function notesOn({ visitor, skips, presentation }: Field): string[] {
  const parts = typeof presentation === 'object' && presentation.map((name) => `\`${name}\``).join(' and ');
  const notes = [
    visitor && 'visitor',
    skips && 'skips',
    presentation === true && 'presentation',
    parts && `presentation: ${parts}`,
  ];
  return notes.flatMap((note) => (note ? `_(${note})_` : []));
}

export function sentencesFor(slug: string): Record<string, string | undefined> {
  return sentencesOf(readFileSync(`${root}/packages/core/src/games/${slug}/options.ts`, 'utf8'));
}

function optionTables(): string {
  const sections = titles.map(({ slug, name, options }) => {
    const sentences = sentencesFor(slug);
    const rows = Object.entries(options).map(([option, field]) => [
      `\`${option}\``,
      rangeOf(field),
      `\`${literal(field.initial)}\``,
      [sentences[option], ...notesOn(field)].join(' '),
    ]);
    return `## ${name}\n\n${table(['Option', 'Takes', 'Default', 'Meaning'], rows)}`;
  });
  return sections.join('\n\n');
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
    `\`${component}\``,
    `\`${slug}\``,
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
    options: optionTables(),
  };
}

/** Each page that has generated tables, as it is and as it should be before it is formatted. */
export function generatedPages(): { path: string; now: string; wanted: string }[] {
  const blocks = blocksOf(readSizes());
  return globSync([`${root}/README.md`, `${root}/docs/*.md`]).flatMap((path) => {
    const now = readFileSync(path, 'utf8');
    const wanted = now.replaceAll(BLOCK, (_, name: string) => `\n${blocks[name]}\n\n`);
    return now.match(BLOCK) ? { path, now, wanted } : [];
  });
}
