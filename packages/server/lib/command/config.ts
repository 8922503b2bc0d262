import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../refusal.ts';
import { readSettings, type FullSettings, type Settings } from '../settings.ts';

export interface Flags extends Pick<Settings, 'database' | 'proxies' | 'workers'> {
  config?: string;
  origin?: string[];
  host: string;
  port: number;
}

async function readConfig(file: string): Promise<FullSettings> {
  try {
    // The decoder drops the mark that some editors put at the start of a file.
    if (/\.json$/i.test(file)) return readSettings(JSON.parse(new TextDecoder().decode(readFileSync(file))));
    const module = (await import(pathToFileURL(resolve(file)).href)) as { default?: unknown };
    if (!module.default) throw new Error('It must export its settings as its default.');
    return readSettings(module.default);
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

/** A flag wins over the config file. */
export async function settingsOf({
  config,
  database,
  origin: origins,
  proxies,
  workers,
}: Flags): Promise<FullSettings> {
  const flags = Object.entries({ database, origins, proxies, workers }).filter(
    ([, value]) => value !== undefined,
  );
  return readSettings({ ...(config ? await readConfig(config) : {}), ...Object.fromEntries(flags) });
}
