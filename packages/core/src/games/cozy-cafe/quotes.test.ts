import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readQuotes } from './quotes.ts';

const TWO = [
  { text: 'Tea first.', author: 'Ana' },
  { text: 'Then cake.', author: 'Bo' },
];

describe('a text of quotes', () => {
  test.each([
    ['plain', 'Tea first.;Ana\nThen cake.;Bo'],
    ['with a BOM and CRLF', '\uFEFFTea first.;Ana\r\nThen cake.;Bo\r\n'],
    ['with old Mac line ends', 'Tea first.;Ana\rThen cake.;Bo'],
    ['with empty lines and rows', '\n\nTea first.;Ana\n  \n;\n;;\nThen cake.;Bo\n\n'],
    ['indented and spaced', '  Tea first. ; Ana \n\tThen cake.\u00A0;\u00A0Bo'],
    ['under column names', 'sep=;\nQuote;Author\nTea first.;Ana\nThen cake.;Bo'],
    ['in quotation marks', '"quote";"author"\n"Tea first.";"Ana"\n“Then cake.”; — Bo'],
    ['padded with empty cells', ';Tea first.;Ana;;\n;Then cake.;Bo;;'],
    [
      'under a title',
      '```csv\n# Exported today\nMy shelf\n\nquote;author\nTea first.;Ana\nThen cake.;Bo\n```',
    ],
    ['joined from two files', 'Tea first.;Ana\nquote;author\nThen cake.;Bo'],
    ['with other columns in another order', 'Year;Author;Quote\n1999;Ana;Tea first.\n;Bo;"Then cake."'],
    ['with commas under a heading', 'quote,author\n"Tea first.",Ana\nThen\u00A0cake.,Bo'],
    ['pasted from a spreadsheet', 'Tea first.\tAna\nThen cake.\tBo'],
  ])('reads the same %s', (_, text) => {
    expect(readQuotes(text)).toEqual(TWO);
  });

  test.each([
    ['Sit; stay; sip.;Ana', { text: 'Sit; stay; sip.', author: 'Ana' }],
    ['No one said this.', { text: 'No one said this.' }],
    ['No one said this.;', { text: 'No one said this.' }],
    ['Rain falls; tea waits.', { text: 'Rain falls; tea waits.' }],
    ['Rain falls; tea waits;', { text: 'Rain falls; tea waits' }],
    ['It rains; I stay.', { text: 'It rains; I stay.' }],
    ['"Rain falls; Ana waits"', { text: 'Rain falls; Ana waits' }],
    ['Be kind.; my grandmother', { text: 'Be kind.', author: 'my grandmother' }],
    ['Be kind.;a. n. other, esq.', { text: 'Be kind.', author: 'a. n. other, esq.' }],
    ['Be kind.;"Ana; Bo"', { text: 'Be kind.', author: 'Ana; Bo' }],
    ['Be kind.;Ana\tLima', { text: 'Be kind.', author: 'Ana\tLima' }],
    ['Be kind.; A.\tLima', { text: 'Be kind.', author: 'A.\tLima' }],
    ['Be kind; Ana\tLima', { text: 'Be kind', author: 'Ana\tLima' }],
    ['Sit.\tStay.;Ana', { text: 'Sit.\tStay.', author: 'Ana' }],
    ['Sit; stay\tAna', { text: 'Sit; stay', author: 'Ana' }],
    ['Rain falls; Ana waits.\tBo', { text: 'Rain falls; Ana waits.', author: 'Bo' }],
    ['Be kind.\tAna; Bo', { text: 'Be kind.', author: 'Ana; Bo' }],
    ['"She said ""sit"".";Ana', { text: 'She said "sit".', author: 'Ana' }],
    ['"Sit," she said, "stay";Ana', { text: '"Sit," she said, "stay"', author: 'Ana' }],
    ['"Old pond;\na frog";Ana', { text: 'Old pond;\na frog', author: 'Ana' }],
  ])('reads %j as a person would', (line, quote) => {
    expect(readQuotes(line)).toEqual([quote]);
  });

  test('keeps the commas of a quote in a table that commas separate', () => {
    expect(readQuotes('quote,author\nTea, then cake.,Ana')).toEqual([
      { text: 'Tea, then cake.', author: 'Ana' },
    ]);
  });

  test('does not let a stray quotation mark swallow the next line', () => {
    expect(readQuotes('"Tea first.;Ana\n"Then cake.";Bo')).toEqual([
      { ...TWO[0], text: '"Tea first.' },
      TWO[1],
    ]);
  });

  test('gives back any quotes that a spreadsheet wrote out', async () => {
    const words = fc.stringMatching(/^[A-Z][a-z ;,"]{0,20}[a-z]!$/);
    const cell = (text: string) => `"${text.replaceAll('"', '""')}"`;
    const rows = fc.array(fc.record({ text: words, author: words }, { noNullPrototype: true }));
    await fc.assert(
      fc.property(rows, (quotes) => {
        const written = quotes.map(({ text, author }) => `${cell(text)};${cell(author)}`).join('\r\n');
        expect(readQuotes(written)).toEqual(quotes);
      }),
      { seed: 1 },
    );
  });
});

test('a list may mix lines and ready quotes', () => {
  expect(readQuotes(['Tea first.;Ana', '', { text: 'Then cake.', author: 'Bo' }, { text: ' ' }])).toEqual(
    TWO,
  );
});
