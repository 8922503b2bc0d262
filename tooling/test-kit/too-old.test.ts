// A browser that is too old for the games must not cost the host its page.
import { globSync, readFileSync } from 'node:fs';
import { chromium, type Page } from 'playwright';
import { parseAst } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { lightLaunchOptions } from '../browser/chromium.ts';
import { slugs } from '../workspace.ts';
import { serveArcade } from './arcade-page.ts';

const TOO_OLD = 'This browser is too old for this game';

const held = new AsyncDisposableStack();
afterAll(() => held.disposeAsync());
const browser = held.use(await chromium.launch(lightLaunchOptions()));
const site = held.use(await serveArcade());

/** Runs in the page, and takes away what Safari 15.0 lacks. */
function becomeSafari15(): void {
  const typedArray: object = Object.getPrototypeOf(Uint8Array.prototype);
  const ofArrays = ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with'];
  const missing: [object, string[]][] = [
    [Array.prototype, ofArrays],
    [typedArray, ofArrays],
    [String.prototype, ['at']],
    [Object, ['hasOwn']],
    [window, ['structuredClone', 'OffscreenCanvas']],
    [Navigator.prototype, ['userActivation']],
    [CanvasRenderingContext2D.prototype, ['roundRect']],
    [CSSStyleSheet.prototype, ['replace', 'replaceSync']],
    [Document.prototype, ['adoptedStyleSheets']],
    [ShadowRoot.prototype, ['adoptedStyleSheets']],
  ];
  for (const [owner, names] of missing) for (const name of names) Reflect.deleteProperty(owner, name);

  function compile(Native: RegExpConstructor, [source, flags]: [string, string?]): RegExp {
    if (/\(\?<[=!]/.test(source)) throw new SyntaxError('Invalid regular expression');
    return new Native(source, flags);
  }
  window.RegExp = new Proxy(RegExp, {
    construct: compile,
    apply: (Native, _, given: [string, string?]) => compile(Native, given),
  });
  window.CSSStyleSheet = new Proxy(CSSStyleSheet, {
    construct() {
      throw new TypeError('Illegal constructor');
    },
  });
}

/** Every title is in view in it at once. */
async function openPage(): Promise<{ page: Page; thrown: string[] }> {
  const page = await browser.newPage({ viewport: { width: 320, height: 9000 } });
  const thrown: string[] = [];
  page.on('pageerror', (error) => thrown.push(error.stack ?? error.message));
  await page.addInitScript(becomeSafari15);
  await page.goto(site.origin);
  expect(thrown).toEqual([]);
  return { page, thrown };
}

test.each([
  ['show', {}],
  ['showWithStores', { autoStart: true }],
] as const)('every title says that Safari 15 is too old, and throws nothing: %s %j', async (how, props) => {
  const { page, thrown } = await openPage();
  await using _ = page;
  await page.evaluate((given) => arcade[given.how](given.all, given.props), { how, props, all: slugs() });
  const alerts = (): Promise<string[]> =>
    page.evaluate(() => [...document.querySelectorAll('[role=alert]')].map((alert) => alert.textContent));
  await expect
    .poll(async () => ({ thrown, alerts: await alerts() }), { timeout: 30_000 })
    .toEqual({ thrown: [], alerts: slugs().map(() => TOO_OLD) });
  expect(await page.evaluate(() => arcade.errors)).toEqual(slugs().map(() => TOO_OLD));
  // A host's selectors reach into the snapshot.
  expect(await page.locator('section[data-snapshot^="{"]').count()).toBe(how === 'show' ? 0 : slugs().length);
});

test('no title has a lookbehind in a literal, for which such a browser refuses the whole script', () => {
  const patterns: string[] = [];
  for (const file of globSync(`${site.files}/**/*.js`)) {
    JSON.stringify(parseAst(readFileSync(file, 'utf8')), (key, value: unknown) => {
      if (key === 'pattern' && typeof value === 'string') patterns.push(value);
      return typeof value === 'bigint' ? null : value;
    });
  }
  expect(patterns).not.toEqual([]);
  expect(patterns.filter((pattern) => /\(\?<[=!]/.test(pattern))).toEqual([]);
});
