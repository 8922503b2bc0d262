// What users may import is written down twice, in each `public.ts` and in the reference, and nowhere else.
import { readFileSync } from 'node:fs';
import { componentName } from '@pocket-arcade/core';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import { root, slugs } from '../workspace.ts';

const read = (path) => readFileSync(`${root}/${path}`, 'utf8');
const { exports: entries } = JSON.parse(read('package.json'));

/** The names that an entry exports. One that passes on all of another file's has a `*` among them. */
function exportsOf(entry, slug) {
  const path = entries[entry].replace('./dist', 'packages').replace('*', slug).replace(/js$/, 'ts');
  const { staticExports } = parseSync(path, read(path)).module;
  return staticExports
    .flatMap((each) => each.entries.map(({ exportName }) => exportName.name ?? '*'))
    .toSorted();
}

/** The names in the first column under an entry's heading. */
function listed(entry) {
  const section = read('docs/reference.md')
    .split(/^## /m)
    .find((each) => each.startsWith(`\`pocket-arcade/${entry}\``));
  const cells = [...section.matchAll(/^\|(.*?)\|/gm)].map(([, cell]) => cell);
  return cells.flatMap((cell) => [...cell.matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name)).toSorted();
}

test('the package has these entries and no other', () => {
  const named = [
    'core',
    'core/*',
    'titles',
    'levels',
    'levels/*.schema.json',
    'profile',
    'element',
    'audio',
    'stage',
    'scores',
    '*/locales',
    '*',
  ];
  expect(Object.keys(entries)).toEqual(['package.json', ...named].map((name) => `./${name}`));
});

test.each(['core', 'titles', 'levels', 'profile', 'audio', 'stage', 'scores'])(
  '%s exports what the reference lists',
  (entry) => {
    expect(exportsOf(`./${entry}`)).toEqual(listed(entry));
  },
);

test('each game, and its rules, export what the reference lists', () => {
  const ownNames = new Set();
  for (const slug of slugs()) {
    const names = exportsOf('./*', slug).map((name) => name.replace(componentName(slug), 'Game'));
    expect(names).toEqual(expect.arrayContaining(['Game', 'GameProps', 'createGameStore', 'useGame']));
    for (const name of names) ownNames.add(name);
    expect(exportsOf('./core/*', slug).filter((name) => name !== 'Result')).toEqual(
      listed('core/<slug>').filter((name) => name !== 'Result'),
    );
  }
  expect(ownNames).toEqual(new Set(listed('<slug>')));
});
