// Changes the language of a game that is on screen, so that one visit can show a moment in several.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Props } from '../test-kit/page/host.tsx';
import type { Robot } from '../test-kit/robot.ts';

export type Table = Record<string, string>;

/** The narrowest frame that a game has to fit. */
export const NARROWEST_PIXELS = 280;

declare global {
  var lastRendered: Props[];
}

/** By language, the tables of the title in a `src` folder. */
export async function localesOf(folder: string): Promise<Record<string, Table>> {
  const file = join(folder, 'locales/index.ts');
  return existsSync(file) ? { ...((await import(pathToFileURL(file).href)) as Record<string, Table>) } : {};
}

/** The tables that a list names: `all`, languages, or JSON files of a `text` that has its `lang`. */
export async function tablesNamed(names: string, folder: string): Promise<Table[]> {
  const locales = await localesOf(folder);
  if (names === 'all') return Object.values(locales);
  return names.split(',').map((name) => {
    const table = name.endsWith('.json') ? (JSON.parse(readFileSync(name, 'utf8')) as Table) : locales[name];
    if (!table)
      throw new Error(`There is no language "${name}". There are: ${Object.keys(locales).join(', ')}.`);
    return table;
  });
}

/** Call it on a new page, before anything is rendered. */
export function rememberProps({ page }: Robot): Promise<void> {
  return page.evaluate(() => {
    const render = host.render.bind(host);
    host.render = (...games) => render(...(globalThis.lastRendered = games));
  });
}

/** Renders the game again with other text, or with none, and waits until it has taken that in. */
export function switchText({ page }: Robot, table?: Table): Promise<void> {
  return page.evaluate(async (text) => {
    // A town in other words would be another world, and begin another run. So the first is kept.
    const worldOf = (props: Props): object | undefined => host.title.optionsFrom?.(props)?.get();
    host.render(...lastRendered.map((props) => ({ ...props, ...worldOf(props), text })));
    const cabinet = host.container.querySelector<HTMLElement>('.pa');
    do await new Promise((resolve) => setTimeout(resolve));
    while (cabinet?.dataset['worded'] !== text?.['lang']);
  }, table);
}
