// Writes the stage's font modules, and copies each font's licence. Run it after changing a font.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';
import { root } from '../workspace.ts';
import { charactersIn } from './characters.ts';

function between(first: string, last: string): string {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index));
}

const ENGLISH = `${between(' ', '~')}‘’“”–—…·×`;
const ACCENTS = `\u00a0¡¿«»‹›„‚ªº°£€${between('À', 'Ö')}${between('Ø', 'ö')}${between('ø', 'ž')}`;

// Hinting is two thirds of a pixel font's size, and its square outlines need none.
const FONTS = [
  { id: 'silkscreen', name: 'Silkscreen', weight: 400, noHinting: true },
  { id: 'fredoka', name: 'Fredoka', weight: 500 },
];

for (const { id, name, weight, noHinting } of FONTS) {
  const locate = (file: string): string => fileURLToPath(import.meta.resolve(`@fontsource/${id}/${file}`));

  /** The source of a face with some characters of one of the font's files. */
  async function face(file: string, characters: string): Promise<string> {
    const whole = await readFile(locate(`files/${id}-${file}-${weight}-normal.woff2`));
    const subset = await subsetFont(whole, characters, {
      targetFormat: 'woff2',
      noHinting,
      keepFeatures: ['kern'],
    });
    console.log(`${name}: ${subset.length} bytes for ${(await charactersIn(subset, characters)).join('')}`);
    return `embeddedFont('Pocket Arcade ${name}', '${subset.toString('base64')}')`;
  }

  async function write(file: string, declaration: string): Promise<void> {
    const module = `// Written by tooling/fonts/subset.ts.
import { embeddedFont, type Font } from './font.ts';

/*! A subset of ${name}, under the SIL Open Font License 1.1: see licenses/${id}.txt in pocket-arcade. */
export const ${declaration};
`;
    await writeFile(`${root}/packages/stage/src/fonts/${file}.ts`, module);
  }

  const constant = id.toUpperCase();
  await write(id, `${constant}: Font = ${await face('latin', ENGLISH)}`);
  const accents = [await face('latin', ACCENTS), await face('latin-ext', ACCENTS)];
  await write(`${id}-accents`, `${constant}_ACCENTS: readonly Font[] = [${accents.join()}]`);
  await copyFile(locate('LICENSE'), `${root}/licenses/${id}.txt`);
}
