import { expect, test } from 'vitest';
import { readProfile } from './index.ts';

function read(field, address) {
  const { profile, notes } = readProfile({
    basics: { name: 'Your Name' },
    projects: [{ name: 'Maze', [field]: address }],
  });
  const [{ url, picture }] = profile.works;
  return [url ?? picture, notes];
}

test.each([
  ['url', 'example.org/x'],
  ['url', 'www.example.org'],
  ['url', 'arcade.example.org:8080?a=1'],
  ['url', 'example.org/@arcade'],
  ['image', 'example.org/me.png'],
])('the %s %s gains https://', (field, address) => {
  expect(read(field, address)).toEqual([
    `https://${address}`,
    [expect.stringContaining(`projects[0].${field}`)],
  ]);
});

test.each([
  ...[
    '/work/x',
    'work/x',
    'cv.pdf',
    'about.html#me',
    'v1.2/notes',
    '#works',
    '//example.org',
    'http://example.org',
  ].map((url) => ['url', url]),
  ...[
    './me.png',
    'me.png',
    'me.jfif',
    'images/me.jpg',
    'my photo.png',
    'me@2x.png',
    'data:image/png;base64,AAAA',
  ].map((url) => ['image', url]),
])('the %s %s stays as it is', (field, address) => {
  expect(read(field, address)).toEqual([address, []]);
});

test.each([
  ...[
    'javascript:go()',
    ' JAVA\nSCRIPT:go()',
    'data:image/svg+xml,<svg/>',
    'https://',
    'coming soon',
    'N/A',
  ].map((url) => ['url', url]),
  ...['javascript:go()', 'data:text/html,x', String.raw`C:\me.png`].map((url) => ['image', url]),
])('the %s %j is left out, with a note', (field, address) => {
  expect(read(field, address)).toEqual([
    undefined,
    [`Left out, as it is not a web address or a path: projects[0].${field}.`],
  ]);
});
