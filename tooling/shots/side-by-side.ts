import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { chromium } from 'playwright';
import { launchOptions } from '../browser/chromium.ts';
import { root, slugs } from '../workspace.ts';
import { writeSheet } from './sheet.ts';

const FRAMES = ['start', 'play', 'busy', 'end'].flatMap((moment) => [`${moment}-960`, `${moment}-360`]);

/** One sheet for each frame that all titles have, from the shots that were last taken. */
export async function writeSideBySide(): Promise<void> {
  const out = `${root}/shots/side-by-side`;
  await mkdir(out, { recursive: true });
  await using browser = await chromium.launch(launchOptions());
  for (const frame of FRAMES) {
    const pathOf = (slug: string): string => `${root}/shots/${slug}/${frame}.png`;
    const taken = slugs().filter((slug) => existsSync(pathOf(slug)));
    const shots = await Promise.all(taken.map(async (name) => ({ name, png: await readFile(pathOf(name)) })));
    const style = `width: ${frame.endsWith('360') ? 310 : 470}px; height: ${frame.endsWith('360') ? 560 : 380}px; object-fit: contain`;
    await writeSheet(browser, `${out}/${frame}.png`, [{ shots, style }]);
  }
  console.log('shots/side-by-side/');
}
