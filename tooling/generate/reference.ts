// The pages of docs/games: all that each title takes and tells. The catalog shows the same pages.
import { readFileSync } from 'node:fs';
import type { Field, Types } from '@pocket-arcade/core';
import { titles, type Listing } from '@pocket-arcade/core/titles';
import { takesAddress } from '@pocket-arcade/element/props';
import type { Title } from '@pocket-arcade/stage';
import { literal, rangeOf, sentencesOf } from '../catalog/wording.ts';
import { bundleScript } from '../embed/bundler.mjs';
import { root } from '../workspace.ts';
import { code, table } from './markdown.ts';
import { inBraces, readTypes, type Member, type TitleTypes, type Variant } from './types.ts';

const NOTICE = '<!-- Written by `npm run generate`, from the source. -->';

interface Definitions {
  definitions: Record<string, Title<Types>>;
  SHELL_TEXT: Record<string, string>;
  SHELL_KEYS: Record<string, readonly string[]>;
}

/** Node reads no JSX, so the titles are run from a bundle. */
async function loadDefinitions(): Promise<Definitions> {
  const from = (path: string): string => JSON.stringify(`${root}/packages/${path}`);
  const entry = `
    ${titles.map(({ slug, component }) => `import { title as ${component} } from ${from(`games/${slug}/src/title.ts`)};`).join('\n')}
    export const definitions = { ${titles.map(({ slug, component }) => `'${slug}': ${component}`).join()} };
    export { SHELL_KEYS } from ${from('stage/src/input/controls.ts')};
    export { SHELL_TEXT } from '@pocket-arcade/stage';`;
  const { code: bundle } = await bundleScript(entry, { minify: false, codeSplitting: false });
  return import(/* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(bundle).toString('base64')}`);
}

export function sentencesFor(slug: string): Record<string, string | undefined> {
  return sentencesOf(readFileSync(`${root}/packages/core/src/games/${slug}/options.ts`, 'utf8'));
}

function notesOn({ visitor, skips, presentation }: Field): string[] {
  const parts = typeof presentation === 'object' && presentation.map(code).join(' and ');
  const notes = [
    visitor && 'visitor',
    skips && 'skips',
    presentation === true && 'presentation',
    parts && `presentation: ${parts}`,
  ];
  return notes.flatMap((note) => (note ? `_(${note})_` : []));
}

function optionsTable({ slug, options }: Listing, types: TitleTypes): string {
  const sentences = sentencesFor(slug);
  const rows = Object.entries(options).map(([name, field]) => [
    code(name),
    types.options[name] ? `${rangeOf(field)}: ${code(types.options[name])}` : rangeOf(field),
    code(literal(field.initial)),
    [sentences[name], ...notesOn(field)].join(' '),
  ]);
  return table(['Option', 'Takes', 'Default', 'Meaning'], rows);
}

/** The last column, for notes, is there only if a row has one. */
function notedTable(heads: [string, string], rows: [string, string, string][]): string {
  const columns = rows.some(([, , note]) => note) ? 3 : 2;
  return table(
    [...heads, 'Note'].slice(0, columns),
    rows.map((row) => row.slice(0, columns)),
  );
}

function membersTable(members: Member[]): string {
  return notedTable(
    ['Field', 'Type'],
    members.map(({ name, type, sentence }) => [code(name), code(type), sentence]),
  );
}

function variantsTable(variants: Variant[]): string {
  return notedTable(
    ['`type`', 'Other fields'],
    variants.map(({ types, fields, sentence }) => [
      types.map(code).join(', '),
      fields.length > 0 ? code(inBraces(fields)) : '',
      sentence,
    ]),
  );
}

function keysTable(keys: [action: string, codes: readonly string[]][]): string {
  return table(
    ['Action', 'Default'],
    keys.map(([action, codes]) => [code(action), codes.map(code).join(', ')]),
  );
}

function textTable(text: object): string {
  return table(
    ['Key', 'English'],
    Object.entries(text).map(([key, words]: [string, string]) => [code(key), code(words)]),
  );
}

function titlePage(listing: Listing, { controls, text }: Title<Types>, types: TitleTypes): string[] {
  const { events, result, snapshot, commands } = types;
  const keys = Object.entries(controls.bindings).map(([action, own]): [string, readonly string[]] => [
    action,
    own.keys,
  ]);
  return [
    `# ${listing.name}`,
    NOTICE,
    `${listing.blurb} It is ${code(listing.component)} from ${code(`pocket-arcade/${listing.slug}`)}, and also takes [what every game does](common.md). [Options](../options.md) explains the marks.`,
    '## Options',
    optionsTable(listing, types),
    '## Events',
    'What `onEvent` is called with, and the `detail` of `arcade-event`.',
    variantsTable(events),
    '## Result',
    ...(result.length > 0
      ? ['The `result` that `onEnd`, `arcade-end` and the store give.', membersTable(result)]
      : ['The game has no ending, so `onEnd` is never called.']),
    '## Snapshot',
    "The store's `snapshot`.",
    membersTable(snapshot),
    ...(commands.length > 0
      ? ['## Commands', "What the store's `send` takes.", variantsTable(commands)]
      : []),
    '## Keys',
    'The actions of `keys`.',
    keysTable(keys),
    '## Text',
    'The keys of `text`. What stands in braces is a placeholder, which the game fills in. One with `one:` and `other:` chooses by the plural form of its number.',
    textTable(text),
  ];
}

function commonPage({ SHELL_KEYS, SHELL_TEXT }: Definitions): string[] {
  const source = readFileSync(`${root}/packages/stage/src/props.ts`, 'utf8');
  const [props = ''] = /^export interface CommonProps[^]*?^\}/m.exec(source) ?? [];
  return [
    '# Every game',
    NOTICE,
    'What every game takes beside [its own](../options.md). [Embedding](../embedding.md) says how they are used.',
    '## Props of every game',
    table(
      ['Prop', 'Meaning'],
      Object.entries(sentencesOf(props)).map(([name, sentence = '']) => [code(name), sentence]),
    ),
    '## Keys of every game',
    keysTable(Object.entries(SHELL_KEYS)),
    '## Text of every game',
    "A game's own text has the last word on a key that is in both.",
    textTable(SHELL_TEXT),
  ];
}

/** A level's format has a page of its own, and other data is written out. */
function dataOptionsOf(slug: string): string[] {
  const fields = Object.entries(titles.find((title) => title.slug === slug)?.options ?? {});
  return fields.filter(([, field]) => field.type === 'data' && !takesAddress(field)).map(([name]) => name);
}

/** The text of each page before it is formatted, by its path. */
export async function referencePages(): Promise<Record<string, string>> {
  const [loaded, types] = [await loadDefinitions(), readTypes(dataOptionsOf)];
  const pages: Record<string, string[]> = { common: commonPage(loaded) };
  for (const listing of titles) {
    const [definition, own] = [loaded.definitions[listing.slug], types[listing.slug]];
    if (definition && own) pages[listing.slug] = titlePage(listing, definition, own);
  }
  return Object.fromEntries(
    Object.entries(pages).map(([name, blocks]) => [
      `${root}/docs/games/${name}.md`,
      `${blocks.join('\n\n')}\n`,
    ]),
  );
}
