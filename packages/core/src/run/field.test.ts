import { expect, test } from 'vitest';
import { boardName, check, optionsOf, playedPart, text } from '../index.ts';

const FIELDS = {
  lives: { type: 'whole', lowest: 1, highest: 5, initial: 3 },
  hour: { type: 'number', lowest: 0, highest: 24, or: ['clock'], initial: 'clock', presentation: true },
  room: { type: 'choice', choices: ['hall', 7], initial: null, skips: true },
  hard: { type: 'flag', initial: false },
  size: { type: 'list', of: { type: 'whole', lowest: 1, highest: 9 }, fewest: 2, most: 2, initial: [3, 3] },
  motto: { type: 'data', shape: 'motto', initial: '' },
};
const schema = optionsOf(FIELDS, { motto: text(5) });

test('a table of fields fills in what is left out, and accepts its own output', () => {
  const options = check(schema, { lives: 2, other: true });
  expect(options).toEqual({ lives: 2, hour: 'clock', room: null, hard: false, size: [3, 3], motto: '' });
  expect(check(schema, options)).toEqual(options);
});

test.each([
  [{ lives: 1.5 }, 'lives must be a whole number from 1 to 5, not 1.5.'],
  [{ lives: null }, 'lives must be a whole number from 1 to 5, not null.'],
  [{ hour: 'noon' }, 'hour must be a number from 0 to 24, or "clock", not "noon".'],
  [{ room: '7' }, 'room must be "hall" or 7, not "7".'],
  [{ hard: 'yes' }, 'hard must be true or false, not "yes".'],
  [{ size: [3] }, 'size must be a list whose length is 2, not a list of 1.'],
  [{ size: [3, 0] }, 'size.1 must be a whole number from 1 to 9, not 0.'],
  [{ motto: 'Onwards' }, 'motto must be text of up to 5 characters, not "Onwards".'],
])('%j is refused by name', (options, sentence) => {
  expect(() => check(schema, options)).toThrow(sentence);
});

test('a board is named after whatever changes the run, so a new option renames no board', () => {
  const boardFor = (options, stem) => boardName(FIELDS, check(schema, options), stem);
  expect([boardFor({}), boardFor({ hour: 3, room: 7 }), boardFor({}, 'old')]).toEqual(['all', 'all', 'old']);
  expect(boardFor({ lives: 1, hard: true }, 'old')).toBe('old-lives-1-hard-true');
  expect(boardFor({ size: [3, 4] })).not.toBe(boardFor({ size: [4, 3] }));
});

test('presentation can be a part of each item in a list', () => {
  const fields = { pets: { type: 'data', shape: 'pets', initial: [], presentation: ['name'] } };
  expect(playedPart({ fields }, { pets: [{ name: 'Tom', legs: 4 }] })).toEqual({ pets: [{ legs: 4 }] });
});
