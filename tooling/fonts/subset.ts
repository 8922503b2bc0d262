// Writes the stage's font modules, and copies each font's licence. Run it after changing a font.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';
import { root } from '../workspace.ts';

const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CHARACTERS = `${ASCII}‘’“”–—…·×`;

// Hinting is two thirds of a pixel font's size, and its square outlines need none.
const FONTS = [
  { id: 'silkscreen', name: 'Silkscreen', weight: 400, noHinting: true },
  { id: 'fredoka', name: 'Fredoka', weight: 500 },
];

for (const { id, name, weight, noHinting } of FONTS) {
  const locate = (file: string): string => fileURLToPath(import.meta.resolve(`@fontsource/${id}/${file}`));
  const whole = await readFile(locate(`files/${id}-latin-${weight}-normal.woff2`));
  const subset = await subsetFont(whole, CHARACTERS, {
    targetFormat: 'woff2',
    noHinting,
    keepFeatures: ['kern'],
  });
  const constant = id.toUpperCase();
  const module = `// Written by tooling/fonts/subset.ts.
import { embeddedFont, type Font } from './font.ts';

/*! A subset of ${name}, under the SIL Open Font License 1.1: see licenses/${id}.txt in pocket-arcade. */
export const ${constant}: Font = embeddedFont('Pocket Arcade ${name}', '${subset.toString('base64')}');
`;
  await writeFile(`${root}/packages/stage/src/fonts/${id}.ts`, module);
  await copyFile(locate('LICENSE'), `${root}/licenses/${id}.txt`);
  console.log(`${name}: ${subset.length} bytes`);
}
