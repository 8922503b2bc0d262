// Our Pong, as a component and as an element, beside a minimal Pong on five engines, each in the same React page.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { gzipBytes } from '../../browser/bundle.ts';
import { launchOptions } from '../../browser/chromium.ts';
import { buildEmbed } from '../../embed/embed.mjs';
import { firstLoadBytes } from '../../embed/sizes.ts';
import { serveArcade } from '../../test-kit/arcade-page.ts';
import { componentOf, componentSource, pageHtml, servePage } from '../../test-kit/site.ts';
import { root, slugs } from '../../workspace.ts';
import { firstFrame, framesAsked, framesOffScreen, leftBehind, scrollAway } from '../embedding/measure.ts';
import { KONTRA_IMPORTS, LITTLEJS_IMPORTS } from '../embedding/peers.ts';
import { PEERS, peerModule, type PeerName } from '../install.ts';

const LOADS = 7;
const PONG = slugs().find((slug) => slug.endsWith('pong')) ?? '';
const OURS = `${root}/packages/games/${PONG}/src`;
const from = (file: string): string => JSON.stringify(`${root}/tooling/bench/embedding/${file}`);

interface Contender {
  name: string;
  page: string;
  /** Adds whatever else the page needs to its folder, and gives the gzip bytes of the game without the page. */
  prepare(files: string): Promise<number>;
}

/** `game` is source that holds the game and nothing of the page. */
function bundled(name: string, game: string, page: string): Contender {
  return { name, page, prepare: async () => (await gzipBytes(game)).first };
}

/** Given names, it imports only those, so that the bundler drops the rest of the engine. */
function peer(name: PeerName, names?: readonly string[]): Contender {
  const path = JSON.stringify(peerModule(name));
  const library = names
    ? `import { ${names.join()} } from ${path}; const Library = { ${names.join()} };`
    : `import Library from ${path};`;
  const game = `${library}
    import { ${name} as pong } from ${from('peers.ts')};
    export const start = (parent) => pong(Library, parent);`;
  const page = `import { install, wrap } from ${from('page.tsx')}; ${game} install(wrap(start));`;
  return bundled(`${name} ${PEERS[name]}`, game, page);
}

const ours = bundled(
  'ours',
  componentSource(OURS),
  `import { install } from ${from('page.tsx')};
    import { ${componentOf(OURS)} as Game } from ${JSON.stringify(`${OURS}/index.ts`)};
    install(Game);`,
);

/** Like an engine, it takes nothing from the page's React. */
const element: Contender = {
  name: 'ours, as an element',
  page: `import { install, wrap } from ${from('page.tsx')};
    import { customElement } from ${from('peers.ts')};
    install(wrap((parent) => customElement('${PONG}', parent)));`,
  async prepare(files) {
    const script = '<script type="module" src="/arcade/pocket-arcade.js"></script>';
    writeFileSync(`${files}/index.html`, pageHtml().replace('</head>', `${script}</head>`));
    return firstLoadBytes(await buildEmbed(`${files}/arcade`, []), PONG);
  },
};

/** What the page costs by itself: React, and one rectangle on a canvas. */
const floor = bundled(
  'no game',
  'export {};',
  `import { install, wrap } from ${from('page.tsx')};
    import { oneRectangle } from ${from('peers.ts')};
    install(wrap(oneRectangle));`,
);

await using browser = await chromium.launch(launchOptions());
await using servers = new AsyncDisposableStack();
const served = [];
const peers = [
  peer('phaser'),
  peer('p5'),
  peer('kaplay'),
  peer('littlejsengine', LITTLEJS_IMPORTS),
  peer('kontra', KONTRA_IMPORTS),
];
for (const contender of [floor, ours, element, ...peers]) {
  const { origin, files } = servers.use(await servePage(contender.page));
  const bytes = await contender.prepare(files);
  for (const file of globSync(`${files}/**/*.js`)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  served.push({ name: contender.name, bytes, origin, local: [] as number[], throttled: [] as number[] });
}

// They take turns, so a busy spell slows them alike.
for (let load = 0; load < LOADS; load++) {
  for (const { origin, local, throttled } of served) {
    local.push(await firstFrame(browser, origin, false));
    throttled.push(await firstFrame(browser, origin, true));
  }
}

const median = (times: number[]): number => Math.round(times.toSorted((a, b) => a - b)[LOADS >> 1] ?? NaN);
const costs: Record<string, object> = {};
const leftovers: Record<string, object> = {};
for (const { name, bytes, origin, local, throttled } of served) {
  costs[name] = {
    'gzip KB': Math.round(bytes / 1000),
    'first frame, ms': median(local),
    'at 10 Mbit/s': median(throttled),
    ...(await framesOffScreen(browser, origin)),
  };
  leftovers[name] = await leftBehind(browser, origin);
}
console.table(costs);
console.log('Left behind by 30 mounts');
console.table(leftovers);

const page = await browser.newPage({ viewport: { width: 640, height: 700 } });
await page.goto(servers.use(await serveArcade()).origin);
await page.evaluate((all) => arcade.show(all, { demo: true }), slugs());
for (const slug of slugs()) {
  await page.locator(`[data-arcade=${slug}]`).scrollIntoViewIfNeeded();
  await page.locator(`[data-arcade=${slug}] canvas`).first().waitFor();
}
const inView = await framesAsked(page);
await scrollAway(page);
console.log(
  `A page of every title asks for ${inView} frames a second, and ${await framesAsked(page)} scrolled away.`,
);
