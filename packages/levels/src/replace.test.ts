import { expect, test } from 'vitest';
import { exportLevel, generateMaze, lostByReplacing } from './index.ts';

const generated = (seed) => generateMaze({ seed, width: 11, height: 11 });
const mine = { ...generated(1), name: 'Mine' };
const as = (format, level = mine) => exportLevel(level, format).text;
const art = JSON.parse(as('tiled'));
art.layers.push({ ...art.layers[0], name: 'Flowers' });

test.each([
  ['the same level in another layout', JSON.stringify(mine), as('json')],
  ['the same level in a format that holds as much', as('tiled'), as('json')],
  ['a drawing that gains a name', as('ascii').replace('K', 's'), as('json')],
  ['a maze that gains a figure', as('json', { ...mine, bear: null }), as('json')],
  ['a generated maze that nobody changed', as('json', generated(1)), as('csv', generated(2))],
])('nothing is lost of %s', (_, old, fresh) => {
  expect(lostByReplacing(old, fresh)).toBeNull();
});

test.each([
  ['another maze', as('json'), as('json', generated(2)), 'differs'],
  [
    'a generated maze that was changed',
    as('json', { ...generated(1), bear: [1, 1] }),
    as('json', generated(2)),
    'differs',
  ],
  ['a name', as('json'), as('ascii'), 'differs'],
  ['a level, to what is none', as('json', generated(1)), '{ "name": "A profile" }', 'differs'],
  ['a comment', `// Do not touch\n${as('json')}`, as('json'), 'more than a level'],
  ['a field', JSON.stringify({ ...mine, author: 'Me' }), as('json'), 'more than a level'],
  ['a caption', `My maze\n${as('ascii')}`, as('ascii'), 'more than a level'],
  ['code', `export const maze = ${as('array')}`, as('array'), 'more than a level'],
  ['a layer', JSON.stringify(art), as('tiled'), 'more than a level'],
  ['a manifest', '{ "name": "site" }', as('json'), 'not a level'],
])('%s would be lost', (_, old, fresh, why) => {
  expect(lostByReplacing(old, fresh)).toContain(why);
});
