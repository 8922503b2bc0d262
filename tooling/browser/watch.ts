import type { Page } from 'playwright';

/** Uncaught errors, and whatever the console warns of, as they come. */
export function complaintsOf(page: Page): string[] {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    // The software GPU remarks on a test's own reading of pixels.
    if (['error', 'warning'].includes(message.type()) && !message.text().includes('ReadPixels'))
      complaints.push(message.text());
  });
  return complaints;
}

/** Where a page's games and headings are before its scripts have come, and where they are once it has hydrated. */
export async function placesBeforeAndAfter(page: Page): Promise<{ before: string[]; after: string[] }> {
  const places = (of: Page): Promise<string[]> =>
    of.locator('[data-arcade], h1, footer').evaluateAll((elements) =>
      elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x, y + scrollY, width, height].map(Math.round).join();
      }),
    );
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser.');
  await using still = await browser.newPage({ viewport: page.viewportSize() });
  await still.route('**/*.js', (route) => route.abort());
  await still.goto(page.url());
  for (const game of await page.locator('[data-arcade]').all()) {
    await game.scrollIntoViewIfNeeded();
    await game.locator('canvas').first().waitFor();
  }
  return { before: await places(still), after: await places(page) };
}
