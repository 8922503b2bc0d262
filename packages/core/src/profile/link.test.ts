import { expect, test } from 'vitest';
import { linkKind } from './link.ts';

test.each([
  [
    'site',
    ['https://example.org', 'HTTP://example.org', ' //example.org', '/\\example.org', '/\n/example.org'],
  ],
  ['app', ['mailto:you@example.org', 'TEL:5550100']],
  ['path', ['/work/x', './me.png', 'me.png', '#works', '?at=1:2', 'work/a:b']],
  [
    null,
    [
      undefined,
      '',
      ' ',
      'javascript:go()',
      ' Java\tScript:go()',
      '\u0001javascript:go()',
      'data:text/html,x',
    ],
  ],
])('%s', (kind, addresses) => {
  expect(addresses.filter((address) => linkKind(address) !== kind)).toEqual([]);
});
