// The checks that every title passes as a React component, on the built element, where React is Preact.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { afterAll, beforeAll, test } from 'vitest';
import { lightLaunchOptions } from '../browser/chromium.ts';
import { OWNER_CHECKS } from '../test-kit/guest/owner.ts';
import { createLobby } from '../test-kit/lobby.ts';
import { loadReview } from '../test-kit/review.ts';
import { STRICT_CSP, pageHtml, servePage } from '../test-kit/site.ts';
import { SHELL_CHECKS, TITLE_CHECKS } from '../test-kit/suite.ts';
import { root } from '../workspace.ts';
import { buildEmbed } from './embed.mjs';

const slug = 'space-breakout';
const folder = join(root, 'packages/games', slug, 'src');
const guest = {};
const held = new AsyncDisposableStack();

beforeAll(async () => {
  const source = `
    import { probes } from ${JSON.stringify(`${root}/tooling/test-kit/page/probes.ts`)};
    export { installElementHost } from ${JSON.stringify(`${root}/tooling/test-kit/page/element-host.tsx`)};
    export { title } from ${JSON.stringify(`${folder}/title.ts`)};
    probes.frame(0);`;
  const { files, origin } = held.use(await servePage(source, { headers: STRICT_CSP }));
  const { chunksFolder } = await buildEmbed(join(files, 'assets/arcade'), []);
  writeFileSync(join(files, 'index.html'), pageHtml().replace('/entry.js', '/start.js'));
  writeFileSync(
    join(files, 'start.js'),
    `import { installElementHost, title } from '/entry.js';
     import '/assets/arcade/pocket-arcade.js';
     import { rules } from '/assets/arcade/${chunksFolder}/${slug}.js';
     installElementHost({ ...title, rules });`,
  );
  const browser = held.use(await chromium.launch(lightLaunchOptions()));
  guest.site = { folder, browser, files, origin, baseProps: {}, lobby: createLobby(browser, origin) };
  guest.title = (await import(`${folder}/title.ts`)).title;
  guest.review = await loadReview(folder);
});
afterAll(() => held.disposeAsync());

const checks = Object.entries({ ...TITLE_CHECKS, ...OWNER_CHECKS, ...SHELL_CHECKS });

// No server renders the element. element.test.ts has the place that it holds.
for (const [name, check] of checks.filter(([each]) => !each.includes('server HTML')))
  test(name, () => check(guest));
