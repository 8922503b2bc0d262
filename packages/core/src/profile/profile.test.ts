import { expect, test } from 'vitest';
import { PROFILE_LIMITS, checkProfile } from './profile.ts';

const name = 'Your Name';

test('only the fields of the format are kept', () => {
  expect(checkProfile({ name, email: 'you@example.org', works: [{ title: 'Maze', pay: 1 }] })).toEqual({
    name,
    works: [{ title: 'Maze' }],
  });
});

test('a profile may reach its limits', () => {
  const { line, passage, works } = PROFILE_LIMITS;
  const full = {
    name: 'n'.repeat(line),
    about: 'a'.repeat(passage),
    works: Array.from({ length: works }, () => ({ title: 'Maze' })),
  };
  expect(checkProfile(full)).toEqual(full);
});

test.each([
  [null, 'profile must be an object, not null.'],
  [{}, 'profile.name is missing.'],
  [{ name: ' ' }, 'profile.name must be some text'],
  [{ name: 'n'.repeat(501) }, 'profile.name must be text of up to 500 characters'],
  [{ name, version: 2 }, 'profile.version must be 1, not 2.'],
  [{ name, links: [{ label: 'Site' }] }, 'profile.links.0.url is missing.'],
  [{ name, works: Array.from({ length: 501 }) }, 'profile.works must be a list whose length is at most 500'],
  [{ basics: { name } }, 'profile is a résumé'],
])('refusal %#', (value, message) => {
  expect(() => checkProfile(value)).toThrow(message);
});
