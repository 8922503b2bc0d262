import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cell, Point } from '@pocket-arcade/core';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright';
import { build } from 'vite';
import { madeOnce } from '../made-once.ts';
import { root } from '../workspace.ts';
import { launchOptions } from './chromium.ts';
import { serve } from './serve.ts';

/** The built editor, served under a base path that it knows nothing of. */
export interface ServedEditor extends AsyncDisposable {
  url: string;
}

export async function serveBuiltEditor(): Promise<ServedEditor> {
  const files = await madeOnce('editor', (folder) =>
    build({
      root: `${root}/apps/editor`,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
      oxc: { jsx: { development: false } },
      build: { outDir: join(folder, 'any/base/editor'), reportCompressedSize: false },
    }),
  );
  const server = await serve(files);
  return {
    url: `${server.origin}/any/base/editor/`,
    async [Symbol.asyncDispose]() {
      server[Symbol.dispose]();
    },
  };
}

export interface EditorSite extends ServedEditor {
  browser: Browser;
}

export async function openEditorSite(): Promise<EditorSite> {
  const [browser, editor] = await Promise.all([chromium.launch(launchOptions()), serveBuiltEditor()]);
  return {
    browser,
    url: editor.url,
    async [Symbol.asyncDispose]() {
      await browser.close();
      await editor[Symbol.asyncDispose]();
    },
  };
}

/** Runs in the editor's page, and says where the middles of cells are on it. */
export function middlesOf(cells: Cell[]): Point[] {
  const board = document.querySelector<HTMLElement>('.board');
  if (!board) throw new Error('The page shows no level.');
  const [x = 0, y = 0, zoom = 0] = (board.dataset['camera'] ?? '').split(' ').map(Number);
  const box = board.getBoundingClientRect();
  return cells.map(([across, down]) => ({
    x: box.x + box.width / 2 + (across + 0.5 - x) * zoom,
    y: box.y + box.height / 2 + (down + 0.5 - y) * zoom,
  }));
}

export interface DesignerSettings extends BrowserContextOptions {
  url?: string;
  /** Goes after the address, as in a link. */
  hash?: string;
  /** Gets an empty page of the editor's origin, before the editor has ever run there. */
  prepare?: (page: Page) => Promise<void>;
  /** Opens another tab with the same storage. */
  beside?: Designer;
  /** Runs in the page before anything else does. */
  before?: () => void;
}

/** Someone at the editor, with a real mouse and keys. */
export class Designer {
  readonly page: Page;
  readonly context: BrowserContext;
  readonly board: Locator;
  readonly errors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    this.context = page.context();
    this.board = page.locator('.board');
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  static async visit(
    site: EditorSite,
    { url = site.url, hash = '', prepare, beside, before, ...options }: DesignerSettings = {},
  ): Promise<Designer> {
    const defaults = {
      viewport: { width: 1280, height: 800 },
      permissions: ['clipboard-read', 'clipboard-write'],
    };
    const designer = new Designer(
      await (beside?.context ?? (await site.browser.newContext({ ...defaults, ...options }))).newPage(),
    );
    if (before) await designer.page.addInitScript(before);
    if (prepare) {
      const empty = new URL('/empty', url).href;
      await designer.page.route(empty, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
      await designer.page.goto(empty);
      await prepare(designer.page);
    }
    await designer.page.goto(url + hash);
    await designer.page.locator('[data-camera], [data-arcade]').first().waitFor();
    return designer;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.context.close();
    if (this.errors.length > 0) throw new Error(`The page threw: ${this.errors.join(' ')}`);
  }

  /** Those that are behind a dialog do not count. */
  button(name: string | RegExp): Locator {
    return this.page
      .getByRole('button', { name, exact: true })
      .and(this.page.locator('button:not([inert] *)'));
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Runs a command from the palette. */
  async command(label: string): Promise<void> {
    await this.board.focus();
    await this.keys('Control+k');
    await this.page.getByRole('menuitem', { name: label }).first().click();
  }

  locate(...cells: Cell[]): Promise<Point[]> {
    return this.page.evaluate(middlesOf, cells);
  }

  /** Presses on the first cell and moves through the others, without letting go. */
  async hold(...cells: Cell[]): Promise<void> {
    for (const [index, { x, y }] of (await this.locate(...cells)).entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
  }

  async drag(...cells: Cell[]): Promise<void> {
    await this.stroke(await this.locate(...cells));
  }

  /** Where the middles of some pixels of the open drawing are on the page. */
  locatePixels(...pixels: Cell[]): Promise<Point[]> {
    return this.page
      .locator('.desk canvas')
      .last()
      .evaluate((canvas: HTMLCanvasElement, all) => {
        const box = canvas.getBoundingClientRect();
        const dot = box.width / canvas.width;
        return all.map(([x, y]) => ({ x: box.x + (x + 0.5) * dot, y: box.y + (y + 0.5) * dot }));
      }, pixels);
  }

  /** Goes through points of the page with the mouse's button down, or with a finger. */
  async stroke(points: readonly Point[], isTouch = false): Promise<void> {
    const session = isTouch ? await this.context.newCDPSession(this.page) : null;
    // The finger rests before it lifts. After a flick, the browser would take the next tap for stopping it.
    const timestamp = Date.now() / 1000 - (points.length > 1 ? 0.2 : 0);
    for (const [index, point] of points.entries()) {
      const type = index === 0 ? 'touchStart' : 'touchMove';
      if (session) await session.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints: [point] });
      else await this.page.mouse.move(point.x, point.y);
      if (!session && index === 0) await this.page.mouse.down();
    }
    if (!session) return this.page.mouse.up();
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }

  /** Puts a finger on each of two cells, one after the other, and spreads them. */
  async pinch(...cells: [Cell, Cell]): Promise<void> {
    await this.spread(await this.locate(...cells));
  }

  async spread(places: readonly Point[]): Promise<void> {
    const session = await this.context.newCDPSession(this.page);
    const points = places.map((point, id) => ({ ...point, id }));
    const spread = points.map((point) => ({ ...point, x: point.x + 40 * (2 * point.id - 1) }));
    for (const [type, touchPoints] of [
      ['touchStart', points.slice(0, 1)],
      ['touchStart', points],
      ['touchMove', spread],
      ['touchEnd', []],
    ] as const)
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
    await session.detach();
  }

  async type(label: string, text: string): Promise<void> {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.page.getByLabel(label, { exact: true }).blur();
  }

  async drop(name: string, text: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const data = new DataTransfer();
        data.items.add(new File([file.text], file.name));
        return data;
      },
      { name, text },
    );
    const notice = await this.page.locator('.notice').allTextContents();
    await this.board.dispatchEvent('drop', { dataTransfer });
    await this.page.waitForFunction(
      (old) =>
        document.querySelector('.sheet') ?? (document.querySelector('.notice')?.textContent ?? '') !== old,
      notice.join(''),
    );
  }

  /** Drops a file, and accepts whatever the editor guesses about it. */
  async open(name: string, text: string): Promise<void> {
    await this.drop(name, text);
    if (await this.page.getByRole('dialog').isVisible()) await this.button('Open').click();
    await this.page.getByText(`Opened ${name}`).waitFor();
  }

  async downloaded(press: () => Promise<void>): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), press()]);
    return readFile(await download.path());
  }

  /** The open level's file in a format, through the export dialog. */
  async exported(format = 'JSON'): Promise<string> {
    await this.button('Export').click();
    const bytes = await this.downloaded(() => this.button(format).click());
    await this.button('Close').click();
    return bytes.toString();
  }

  /** From now on a game plays five ticks a frame, the most that it makes up, as drawing is what takes the time. */
  async hurry(): Promise<void> {
    await this.page.evaluate(() => {
      const request = requestAnimationFrame;
      const start = performance.now();
      window.requestAnimationFrame = (callback) =>
        request((now) => callback(now + 4 * Math.max(now - start, 0)));
    });
  }

  /** What the checks say once they have caught up. */
  async verdict(): Promise<string | null> {
    return this.page.locator('.checks[aria-busy=false] .verdict').textContent();
  }

  /** Writes shots/editor/<name>.png when SHOTS is set. */
  async shot(name: string): Promise<void> {
    if (process.env['SHOTS']) await this.page.screenshot({ path: `${root}/shots/editor/${name}.png` });
  }
}
