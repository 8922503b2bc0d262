import { makeTown, readTown, toLetProfile } from '@pocket-arcade/core/portfolio-town';
import { expect, test } from 'vitest';
import { faultsOf } from '../../../../stage/src/locales/faults.ts';
import { wordsIn } from '../text.ts';
import { text } from './english.ts';
import * as locales from './index.ts';
import { spare } from './worded.ts';

test.each(Object.entries(locales))('%s makes a sound town, with every placeholder filled', (_, table) => {
  const { town: words, vacant } = wordsIn(table);
  const { name, tokens, rooms, entities } = readTown(makeTown(toLetProfile(vacant), { seed: 1, words }));
  expect(name).toContain(table.vacantNobody);
  expect(tokens.filter(({ secret }) => !secret).map((token) => token.name)).toEqual([
    table.townDuckling,
    table.townCoin,
  ]);
  expect(JSON.stringify([rooms.map((room) => room.name), entities])).not.toMatch(/\{\w/);
});

test("the owner's name may stand in any of the town's words, and in no other", () => {
  expect(faultsOf({ townBakerSays: 'For {name}', toLet: 'For {name}' }, text, spare)).toEqual([
    'text.toLet has the placeholder {name}, but can have none.',
  ]);
});
