// How the first script fetches its chunks in a page that has no bundler.
import type { Load } from './game.ts';

/** Escapes the letters that the bits of `way` pick, so that each way is another address of the same folder. */
function spell(folder: string, way: number): string {
  return folder.replace(/./g, (letter, index: number) =>
    way & (1 << index) ? `%${letter.charCodeAt(0).toString(16)}` : letter,
  );
}

/**
 * A browser may remember a failed import for as long as the page lasts. A query would renew only the chunk that is
 * asked for, while another spelling of the folder renews all that it imports too.
 */
export function loadFrom(folder: string): Load {
  let failures = 0;
  return (slug) => {
    const load = (name: string): Promise<never> =>
      import(`./${spell(folder, failures)}/${name}.js`) as Promise<never>;
    return Promise.all([load('mount'), load(slug)]).catch((error: unknown) => {
      failures++;
      throw error;
    });
  };
}
