import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { componentName } from '@pocket-arcade/core';
import { chromium, type Browser } from 'playwright';
import { bundle } from '../browser/bundle.ts';
import { launchOptions } from '../browser/chromium.ts';
import { serve } from '../browser/serve.ts';
import type { Lobby } from './lobby.ts';
import type { Props } from './page/host.tsx';
import { copyPictures } from './profiles.ts';

/** A page that hosts one title under a strict CSP, and a browser to open it in. */
export interface Site {
  /** The title's `src` folder. */
  folder: string;
  browser: Browser;
  /** Where visits get their pages, if they need not begin cold. */
  lobby?: Lobby;
  origin: string;
  /** Where the served files are. A test may add its own. */
  files: string;
  /** The pixel ratio of a visit that names none. */
  pixelRatio?: number;
  /** Props that every game on this site gets. */
  baseProps: Props;
  close(): Promise<void>;
}

export function pageHtml(content = ''): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="stylesheet" href="/page.css"></head>
<body><header><input id="before" aria-label="Before"></header><main><div id="container">${content}</div></main>
<footer><button id="after">After</button></footer><script type="module" src="/entry.js"></script></body></html>`;
}

export function componentOf(folder: string): string {
  return componentName(basename(dirname(folder)));
}

/** Source that exports a title's component and nothing else. */
export function componentSource(folder: string): string {
  return `export { ${componentOf(folder)} } from ${JSON.stringify(join(folder, 'index.ts'))};`;
}

export const STRICT_CSP: Record<string, string> = {
  'Content-Security-Policy': "default-src 'self'; img-src http://127.0.0.1:*",
};

export interface ServedPage extends AsyncDisposable {
  origin: string;
  files: string;
}

function pageFile(name: string): string {
  return join(import.meta.dirname, 'page', name);
}

/** Serves the test page, with a bundle of some source as its script. */
export async function servePage(
  source: string,
  { development, headers }: { development?: boolean; headers?: Record<string, string> } = {},
): Promise<ServedPage> {
  const files = await mkdtemp(join(tmpdir(), 'pocket-arcade-'));
  await Promise.all([
    bundle(source, { outDir: files, development }),
    writeFile(join(files, 'index.html'), pageHtml()),
    copyPictures(files),
    ...['page.css', 'reset.css'].map((name) => copyFile(pageFile(name), join(files, name))),
  ]);
  const server = await serve(files, headers);
  return {
    files,
    origin: server.origin,
    async [Symbol.asyncDispose]() {
      server[Symbol.dispose]();
      await rm(files, { recursive: true });
    },
  };
}

export async function openSite(
  folder: string,
  { development = true, launch = launchOptions() } = {},
): Promise<Site> {
  const source = `
    import { probes } from ${JSON.stringify(pageFile('probes.ts'))};
    import { installHost } from ${JSON.stringify(pageFile('host.tsx'))};
    import { ${componentOf(folder)} as Game } from ${JSON.stringify(join(folder, 'index.ts'))};
    import { title } from ${JSON.stringify(join(folder, 'title.ts'))};
    probes.frame(0);
    installHost(Game, title);`;
  const [browser, page] = await Promise.all([
    chromium.launch(launch),
    servePage(source, { development, headers: STRICT_CSP }),
  ]);
  return {
    folder,
    browser,
    files: page.files,
    origin: page.origin,
    baseProps: {},
    async close() {
      await browser.close();
      await page[Symbol.asyncDispose]();
    },
  };
}
