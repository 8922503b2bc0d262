import { chromium } from 'playwright';
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launchOptions } from '../browser/chromium.ts';
import { root } from '../workspace.ts';
import { squeezeCss } from './squeeze-css.mjs';

test('spaces stay where they mean something', () => {
  const source =
    'css`\n /* why */\n .a :hover,\n & b {\n top: calc(1px + ${a ? 1 : 2}px) 0;\n content: "a,  b";\n }\n`; `a:  b`';
  expect(squeezeCss(source)).toBe(
    'css` .a :hover,& b{top:calc(1px + ${a ? 1 : 2}px) 0;content:"a,  b"}`; `a:  b`',
  );
});

test('a browser reads the same rules from all the CSS that ships', async () => {
  const templatesOf = (code) =>
    [...code.matchAll(/\bcss`([^`]*)`/g)].map(([, css]) => `a{${css.replaceAll(/\$\{[^}]*\}/g, '0')}}`);
  const sources = globSync(`${root}/packages/{stage,games/*}/src/**/*.ts`).map((path) =>
    readFileSync(path, 'utf8'),
  );
  await using browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  const [written, squeezed] = await page.evaluate(
    (both) =>
      both.map((templates) =>
        templates.map((css) => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(css);
          // A value with a variable in it is kept as it was written.
          return sheet.cssRules[0].cssText.replaceAll(/\s+/g, ' ').replaceAll(/(?<=[,(]) | (?=\))/g, '');
        }),
      ),
    [sources.flatMap(templatesOf), sources.map(squeezeCss).flatMap(templatesOf)],
  );
  expect(written.length).toBeGreaterThan(12);
  expect(squeezed).toEqual(written);
});
