import { expect, test } from 'vitest';
import { createTranslate } from '../text.ts';
import { faultsOf } from './faults.ts';
import { speak } from './language.ts';

const OWN = { name: 'Game', balls: '{balls|one:# ball|other:# balls}', time: '{seconds} s', done: 'Done' };

/** Hands a host's text to a game, and gives its `t` and what became of its cabinet. */
async function give(text, { others = '', worded = {} } = {}) {
  const [errors, attributes, loads] = [[], {}, []];
  const game = {
    title: { rules: { id: 'game' }, text: OWN, worded: async () => loads.push(1) && worded },
    shown: { getState: () => ({ text }), setState() {} },
    warn: ({ message }) => errors.push(message),
  };
  const cabinet = { dataset: attributes, toggleAttribute: (name, isSet) => (attributes[name] = isSet) };
  const place = { cabinet, signal: new AbortController().signal, dress() {} };
  const changes = [await speak(game, others, place), await speak(game, others, place)];
  return { t: createTranslate(OWN, text), errors, attributes, changes, isWorded: loads.length > 0 };
}

test('English has its plurals with nothing loaded, and a value is never read as a pattern', () => {
  const t = createTranslate(OWN);
  expect([0, 1, 2, '$&#|'].map((balls) => t('balls', { balls }))).toEqual([
    '0 balls',
    '1 ball',
    '2 balls',
    '$&#| balls',
  ]);
});

test.each([
  ['pl', '{balls|one:# kula|few:# kule|many:# kul|other:# kuli}', [1, 22, 5], ['1 kula', '22 kule', '5 kul']],
  ['fr', '{balls|one:# balle|other:# balles}', [0, 2, 12_000], ['0 balle', '2 balles', '12\u00a0000 balles']],
  ['ar-EG', '{balls|two:كرتان|few:# كرات|other:# كرة}', [2, 3, 11], ['كرتان', '٣ كرات', '١١ كرة']],
  ['de', '{balls}', [2026, 20_260, 0.0625], ['2026', '20.260', '0,0625']],
])('%s has its own plurals and numbers', async (lang, balls, counts, expected) => {
  const { t, errors } = await give({ lang, balls });
  expect([counts.map((count) => t('balls', { balls: count })), errors]).toEqual([expected, []]);
});

test('a figure keeps its decimals, and a string that the host left in English keeps English rules', async () => {
  const seconds = { value: 12.5, decimals: 2, toString: () => '12.50' };
  const [german, unsaid, japanese] = await Promise.all(
    [{ lang: 'de', time: '{seconds} Sek.' }, { time: '{seconds} Sek.' }, { lang: 'ja' }].map((text) =>
      give(text),
    ),
  );
  expect([german, unsaid].map(({ t }) => t('time', { seconds }))).toEqual(['12,50 Sek.', '12.50 Sek.']);
  expect(japanese.t('balls', { balls: 1 })).toBe('1 ball');
});

test.each([
  [{ time: '{secs} s' }, 'text.time has the placeholder {secs}, but can have only {seconds}.'],
  [{ done: 'Fertig, {name}' }, 'text.done has the placeholder {name}, but can have none.'],
  [{ time: '{seconds s' }, 'text.time has a brace without its pair.'],
  [{ balls: '{balls|one:# Ball}' }, 'text.balls lacks the plural form "other:" in {balls}.'],
  [
    { balls: '{balls|Ball|other:Bälle}' },
    'text.balls has the plural form "Ball", which must begin with one of',
  ],
  [{ lang: 'de_DE' }, 'text.lang must be a language tag such as "de" or "pt-BR", not "de_DE".'],
])('%j is reported once', async (text, sentence) => {
  expect((await give(text)).errors).toEqual([expect.stringContaining(sentence)]);
});

test('a placeholder that is left out, a spare one and a key of another game are no faults', async () => {
  expect(faultsOf({ time: 'Quick', other: '{thing}', done: undefined }, OWN)).toEqual([]);
  expect((await give({ done: 'In {seconds}' }, { worded: { spare: { done: ['seconds'] } } })).errors).toEqual(
    [],
  );
});

test('accents load for a translation or an owner who has them, and the picture is drawn again once', async () => {
  const games = await Promise.all([
    give({ name: 'My Studio' }),
    give({}, { others: '3 × 4' }),
    give({}, { others: 'José' }),
    give({ done: 'Voilà' }),
    give({ lang: 'de' }),
  ]);
  expect(games.map(({ isWorded }) => isWorded)).toEqual([false, false, true, true, true]);
  expect(games.map(({ attributes }) => attributes.worded)).toEqual([
    undefined,
    undefined,
    undefined,
    '',
    'de',
  ]);
  expect(games[3].changes).toEqual([true, false]);
});

test('a right-to-left string is isolated on a canvas alone, and one such string turns no screen round', async () => {
  const text = { time: '{seconds} שניות!' };
  const { t, attributes } = await give(text);
  expect([t, createTranslate(OWN, text, true)].map((each) => each('time', { seconds: 3 }))).toEqual([
    '3 שניות!',
    '\u20673 שניות!\u2069',
  ]);
  expect(attributes).toMatchObject({ 'data-right-to-left': false, 'data-other-script': true });
});
