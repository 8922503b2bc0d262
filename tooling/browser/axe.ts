import { readFile } from 'node:fs/promises';
import type axe from 'axe-core';
import type { Page } from 'playwright';

/** The accessibility rules that a part of the page breaks, each with the elements that do. */
export async function axeViolations(
  { page }: { page: Page },
  selector = '[data-arcade], pocket-arcade',
): Promise<string[]> {
  if (await page.evaluate(() => !('axe' in window))) {
    await page.evaluate(await readFile(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8'));
  }
  return page.evaluate(async (include) => {
    for (const animation of document.getAnimations())
      if (animation.effect?.getTiming().iterations === 1) animation.finish();
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(include, {
      preload: false,
    });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  }, selector);
}
