import { launch } from 'puppeteer-core';
import which from 'which';
import { callOf, type Tab } from './tab.ts';

/** The Firefox in FIREFOX_PATH or on PATH, if there is one. */
export const firefoxPath: string | undefined =
  process.env['FIREFOX_PATH'] ??
  ['firefox', 'firefox-esr']
    .map((command) => which.sync(command, { nothrow: true }))
    .find((path) => path !== null);

/** Playwright drives only its own build of Firefox. Puppeteer drives the released one. */
export async function launchFirefox(): Promise<Tab> {
  const browser = await launch({ browser: 'firefox', executablePath: firefoxPath, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    async open(url, size) {
      await page.setViewport(size);
      await page.goto(url);
    },
    evaluate: (task, argument) => page.evaluate(callOf(task, argument)) as Promise<ReturnType<typeof task>>,
    click: (selector) => page.click(selector),
    async drag(points) {
      for (const [index, { x, y }] of points.entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    press: (key, delay) => page.keyboard.press(key, { delay }),
    screenshot: () => page.screenshot(),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
