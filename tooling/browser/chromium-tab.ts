import type { Browser } from 'playwright';
import { callOf, type Tab } from './tab.ts';

/** A page of a browser that is open already, for a test that drives every engine alike. */
export async function openChromiumTab(browser: Browser): Promise<Tab> {
  const page = await browser.newPage();
  return {
    async open(url, size) {
      await page.setViewportSize(size);
      await page.goto(url);
    },
    evaluate: (task, argument) => page.evaluate(callOf(task, argument)),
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
    [Symbol.asyncDispose]: () => page.close(),
  };
}
