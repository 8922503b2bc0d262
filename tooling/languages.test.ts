// Every title's tables, in Node. How they fit on a screen is in languages-fit.test.ts.
import { setLine } from '@pocket-arcade/stage';
import { describe, expect, test, vi } from 'vitest';
import { faultsOf, placeholdersOf } from '../packages/stage/src/locales/faults.ts';
import { charactersIn } from './fonts/characters.ts';
import { localesOf } from './shots/languages.ts';
import { root, slugs } from './workspace.ts';

const folderOf = (slug) => `${root}/packages/games/${slug}/src`;
const titles = await Promise.all(slugs().map(async (slug) => [slug, await localesOf(folderOf(slug))]));
const translated = titles.filter(([, locales]) => Object.keys(locales).length > 0);

/** Every form of a string's words, with figures for its values. */
const wordsOf = (text) => text.replaceAll(/\{\w+|\|\w+:|[#}]/g, '0');
const namesIn = (text) => [...new Set(placeholdersOf(text).map(({ name }) => name))].toSorted();
const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, text]) => [key, change(text)]));

/** The files that some fonts add to a page. */
function filesOf(fonts) {
  const files = [];
  vi.stubGlobal('FontFace', function (_, bytes) {
    files.push(bytes);
  });
  for (const font of fonts) font.lend({ fonts: new Set() }, new AbortController().signal);
  vi.unstubAllGlobals();
  return files;
}

describe.each(translated)('%s', async (slug, locales) => {
  const { text: english } = await import(`${folderOf(slug)}/locales/english.ts`);
  const { title } = await import(`${folderOf(slug)}/title.ts`);
  const worded = await title.worded();
  const { ja: _, ...latin } = locales;

  test('exports its English text, and has it whole in four languages with the same placeholders', async () => {
    expect((await import(`${folderOf(slug)}/index.ts`)).text).toMatchObject({ ...title.text, lang: 'en' });
    expect(mapValues(locales, ({ lang }) => lang)).toEqual({ de: 'de', es: 'es', fr: 'fr', ja: 'ja' });
    for (const table of Object.values(locales)) {
      expect(mapValues(table, namesIn)).toEqual(mapValues(english, namesIn));
      expect(faultsOf(table, english)).toEqual([]);
      const sentences = Object.keys(english).filter((key) => /[a-z]{2} [a-z]{2,} [a-z]/.test(english[key]));
      expect(sentences.filter((key) => table[key] === english[key])).toEqual([]);
    }
  });

  test('has every Latin character in its font, and every word that it draws in its alphabet', async () => {
    // These two are only read out.
    const shown = Object.values(latin).map(({ instructions: _one, standing: _other, ...table }) => table);
    const words = wordsOf(shown.flatMap(Object.values).join(''));
    const wanted = [...new Set(words + words.toUpperCase())];
    const fonts = [...(title.fonts ?? []), ...worded.fonts];
    const found = await Promise.all(filesOf(fonts).map((file) => charactersIn(file, wanted.join(''))));
    expect(wanted.filter((character) => !found.flat().includes(character))).toEqual([]);

    if (!worded.lettering) return;
    const { alphabet, more } = worded.lettering;
    const whole = { ...alphabet, glyphs: { ...alphabet.glyphs, ...more } };
    const drawn = Object.keys(title.text).filter((key) => setLine(alphabet, wordsOf(english[key])));
    const lines = shown.flatMap((table) => [...drawn, 'play'].map((key) => wordsOf(table[key] ?? '')));
    expect(lines.filter((line) => !setLine(whole, line))).toEqual([]);
  });
});
