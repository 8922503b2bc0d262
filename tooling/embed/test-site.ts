// A site that has the built element in /arcade, under a strict CSP, for the tests of one file.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright';
import { afterAll, beforeAll } from 'vitest';
import { lightLaunchOptions } from '../browser/chromium.ts';
import { serve } from '../browser/serve.ts';
import { complaintsOf } from '../browser/watch.ts';
import { buildEmbed } from './embed.mjs';

export const SCRIPT = '<script type="module" src="/arcade/pocket-arcade.js"></script>';

export interface Visit extends AsyncDisposable {
  page: Page;
  complaints: string[];
  /** Every address that the page has asked for. */
  requests: string[];
}

export interface TestSite {
  files: string;
  origin: string;
  browser: Browser;
  put(name: string, content: string | object): void;
  /** A new page, which is watched from its first request. */
  visit(width?: number, height?: number): Promise<Visit>;
  /** Opens a page with this body. */
  open(body: string, width?: number, height?: number): Promise<Visit>;
}

export function serveElement(soloSlugs: string[] = []): TestSite {
  const held = new AsyncDisposableStack();
  const files = mkdtempSync(join(tmpdir(), 'pocket-arcade-element-'));
  const site: TestSite = {
    ...({} as TestSite),
    files,
    put: (name, content) =>
      writeFileSync(join(files, name), typeof content === 'string' ? content : JSON.stringify(content)),
    async visit(width = 640, height = 800) {
      const page = await site.browser.newPage({ viewport: { width, height } });
      const requests: string[] = [];
      page.on('request', (request) => requests.push(request.url()));
      return { page, requests, complaints: complaintsOf(page), [Symbol.asyncDispose]: () => page.close() };
    },
    async open(body, width, height) {
      site.put(
        'index.html',
        `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="stylesheet" href="/page.css"><body>${body}`,
      );
      const visit = await site.visit(width, height);
      await visit.page.goto(site.origin);
      return visit;
    },
  };
  beforeAll(async () => {
    const [browser] = await Promise.all([
      chromium.launch(lightLaunchOptions()),
      buildEmbed(join(files, 'arcade'), soloSlugs),
    ]);
    site.browser = held.use(browser);
    site.origin = held.use(await serve(files, { 'Content-Security-Policy': "default-src 'self'" })).origin;
    site.put('page.css', 'body { margin: 0 } .far { height: 4000px } iframe { border: 0 }');
  });
  afterAll(async () => {
    await held.disposeAsync();
    rmSync(files, { recursive: true });
  });
  return site;
}
