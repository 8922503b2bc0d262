import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { root, slugs } from '../workspace.ts';
import { SCRIPT, serveElement } from './test-site.ts';

const site = serveElement();
const PONG = '<pocket-arcade game="blindspot-pong"></pocket-arcade>';
const PROFILE = { name: 'Your Name', works: [{ title: 'Harbour', url: '/harbour' }] };
const MAZE = JSON.parse(readFileSync(`${root}/packages/levels/src/samples/maze-v1.json`, 'utf8'));

const gameIn = (page) => page.locator('pocket-arcade').first();
const scriptsOf = ({ requests }) => requests.filter((url) => url.endsWith('.js'));
const inPhase = (game, phase) => expect.poll(() => game.getAttribute('data-phase')).toBe(phase);
const optionsOf = (game) => game.evaluate(async (element) => (await element.load()).getState().options);
const set = (game, props) =>
  game.evaluate((element, given) => Object.assign(element, given).load().then(Boolean), props);

/** From now on, `heard` in the page has each event that reaches the document. */
const listen = (page) =>
  page.evaluate(() => {
    window.heard = [];
    for (const name of ['start', 'event', 'end', 'error', 'work'])
      document.addEventListener(`arcade-${name}`, ({ detail }) =>
        heard.push([name, detail?.message ?? detail]),
      );
  });

test('the first script is at most 3,000 bytes and loads nothing until a game nears, and Pong is then at most 50,000', async () => {
  await using visit = await site.open(`${SCRIPT}<div class="far"></div>${PONG}`);
  const bytes = () =>
    scriptsOf(visit).reduce(
      (sum, url) => sum + gzipSync(readFileSync(join(site.files, new URL(url).pathname))).length,
      0,
    );
  await inPhase(gameIn(visit.page), 'ready');
  await visit.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  expect(scriptsOf(visit)).toHaveLength(1);
  expect(bytes()).toBeLessThanOrEqual(3000);
  expect(await gameIn(visit.page).evaluate(({ store }) => store)).toBe(null);

  await visit.page.evaluate(() => scrollTo(0, 2900));
  await visit.page.locator('canvas').waitFor();
  await gameIn(visit.page).scrollIntoViewIfNeeded();
  await visit.page.waitForLoadState('networkidle');
  expect(scriptsOf(visit)).toHaveLength(3);
  expect(bytes()).toBeLessThanOrEqual(50_000);
});

test('every title takes the place that was held for it at any width, and starts under a strict CSP', async () => {
  const tags = slugs().map((slug) => `<pocket-arcade game="${slug}">No script</pocket-arcade>`);
  await using visit = await site.open(`${SCRIPT}<div class="far"></div>${tags.join('')}`);
  const { page } = visit;
  async function heights() {
    const all = [];
    for (const [width, height] of [
      [1100, 900],
      [844, 390],
      [480, 800],
      [479, 800],
      [280, 640],
    ]) {
      await page.setViewportSize({ width, height });
      all.push(
        ...(await page
          .locator('pocket-arcade')
          .evaluateAll((games) => games.map((game) => game.getBoundingClientRect().height))),
      );
    }
    return all;
  }
  const held = await heights();
  expect([scriptsOf(visit).length, Math.min(...held) > 200]).toEqual([1, true]);
  expect(await page.locator('body').innerText()).toBe('');
  await page.locator('pocket-arcade').evaluateAll((games) => Promise.all(games.map((game) => game.load())));
  expect(await page.locator('[data-arcade]').count()).toBe(slugs().length);
  expect(await heights()).toEqual(held.map((height) => expect.closeTo(height, 0)));

  for (const slug of slugs()) {
    const game = page.locator(`pocket-arcade[game=${slug}]`);
    await game.scrollIntoViewIfNeeded();
    await game.locator('.pa-primary').click();
    await game.locator('canvas').first().waitFor();
    await game.locator('[data-loading]').waitFor({ state: 'detached' });
    await inPhase(game, 'playing');
    await game.evaluate((element) => element.remove());
  }
  expect(visit.complaints).toEqual([]);
});

test('attributes have their types, properties are live, and one that was set early is kept', async () => {
  await using visit = await site.open(
    `<pocket-arcade game="blindspot-pong" opponent="hard" seed="3" target="9" classic muted="false" storage-key="false" names="Owl, 7"></pocket-arcade>`,
  );
  const game = gameIn(visit.page);
  await game.evaluate((element) => void Object.assign(element, { target: 2, blindspot: 'moving' }));
  for (const url of ['/arcade/pocket-arcade.js', '/arcade/pocket-arcade.js?again'])
    await visit.page.addScriptTag({ url, type: 'module' });
  const read = () =>
    game.evaluate(({ seed, classic, muted, storageKey, target }) => [
      seed,
      classic,
      muted,
      storageKey,
      target,
    ]);
  expect(await read()).toEqual([3, true, false, false, 2]);
  expect(await optionsOf(game)).toEqual({
    opponent: 'hard',
    target: 2,
    blindspot: 'moving',
    classic: true,
    names: ['Owl', '7'],
  });

  await game.locator('.pa-primary').click();
  await set(game, { paused: true, text: { paused: 'Wait' } });
  await game.getByText('Wait', { exact: true }).first().waitFor();
  await inPhase(game, 'paused');
  await set(game, { paused: null });
  await inPhase(game, 'playing');
  await game.evaluate((element) => {
    element.removeAttribute('classic');
    element.setAttribute('opponent', 'easy');
  });
  expect(await optionsOf(game)).toMatchObject({ opponent: 'easy', classic: false });
  await inPhase(game, 'ready');

  await set(game, {
    game: 'bubbles',
    count: '3',
    opponent: null,
    target: null,
    blindspot: null,
    names: null,
  });
  expect(await optionsOf(game)).toMatchObject({ count: 3 });
  expect(await game.locator('[data-arcade]').getAttribute('data-arcade')).toBe('bubbles');
  await game.evaluate((element) => {
    element.backdrop = true;
    document.body.style.height = '123px';
  });
  await expect.poll(() => game.locator('canvas').boundingBox()).toMatchObject({ width: 640, height: 123 });
  expect(visit.complaints).toEqual([]);
});

test('a profile and levels come by address, callbacks are events, and a move does not end a run', async () => {
  site.put('profile.json', PROFILE);
  site.put('one.json', MAZE);
  site.put('two.json', { ...MAZE, name: 'Two' });
  await using visit = await site.open(
    `${SCRIPT}<pocket-arcade game="blindspot-pong" target="1" opponent="hard" seed="1" profile="/profile.json"></pocket-arcade>
     <aside></aside><div class="far"></div><pocket-arcade game="granny-maze" levels="one.json, /two.json"></pocket-arcade>`,
  );
  const { page } = visit;
  const game = gameIn(page);
  await listen(page);
  expect((await optionsOf(page.locator('[game=granny-maze]'))).levels.map(({ name }) => name)).toEqual([
    MAZE.name,
    'Two',
  ]);

  await game.locator('.pa-works-tool').click();
  await page.evaluate(() => document.addEventListener('arcade-work', (event) => event.preventDefault()));
  await game.locator('.pa-work').click();
  await game.locator('.pa-work-card a').first().click();
  expect([await page.evaluate(() => heard), page.url()]).toEqual([
    [['work', expect.objectContaining({ title: 'Harbour' })]],
    `${site.origin}/`,
  ]);
  await page.keyboard.press('Escape');

  await game.evaluate(async (element) => {
    window.first = element.store;
    first.getState().start();
    element.remove();
    await new Promise(requestAnimationFrame);
    document.querySelector('aside').append(element);
  });
  await page.waitForTimeout(700);
  expect(await game.evaluate(({ store }) => store === first && store.getState().phase)).toMatch(
    /playing|paused/,
  );
  await set(game, { speed: 32 });
  await game.evaluate(({ store }) => store.getState().resume());
  await inPhase(game, 'ended');
  const events = (await page.evaluate(() => heard)).slice(1);
  expect([...new Set(events.map(([name]) => name))]).toEqual(['start', 'event', 'end']);
  expect(events.filter(([name]) => name === 'start')).toHaveLength(1);
  expect(events.at(-1)[1]).toMatchObject({ pilot: 'person', replay: { game: 'blindspot-pong' } });
  expect(visit.requests.filter((url) => url.endsWith('profile.json'))).toHaveLength(1);

  const removed = await game.evaluateHandle((element) => element.parentNode.removeChild(element));
  await expect.poll(() => removed.evaluate(({ store }) => store)).toBe(null);
  expect(visit.complaints).toEqual([]);
});

test('a wrong value is a sentence in the frame and an event, and mending it brings the game', async () => {
  site.put('broken.json', '{');
  await using visit = await site.open(`${SCRIPT}<main></main>`);
  const { page } = visit;
  await listen(page);
  const cases = {
    '': /^game must be one of .*blindspot-pong/,
    'game="constructor"': /^game must be one of /,
    'game="bubbles" cont="3"': /^There is no "cont". Did you mean "count"\?$/,
    'game="bubbles" autoStart': /Did you mean "auto-start"/,
    'game="bubbles" opponent="hard"': /^opponent is an option of another game/,
    'game="bubbles" seed="<b>"': /^seed must be .*, not "<b>".$/,
    'game="bubbles" demo="no"': /^demo must be /,
    'game="bubbles" theme="{ink"': /^theme cannot be read: /,
    'game="bubbles" profile="/broken.json"': /^profile cannot be read: /,
    'game="bubbles" profile="/absent.json"':
      /^profile cannot be read: \/absent.json answers with status 404.$/,
  };
  for (const [attributes, sentence] of Object.entries(cases)) {
    await page
      .locator('main')
      .evaluate((main, html) => (main.innerHTML = html), `<pocket-arcade ${attributes}></pocket-arcade>`);
    const said = await page.getByRole('alert').innerText();
    expect(said).toMatch(sentence);
    await inPhase(gameIn(page), 'failed');
    expect(await page.evaluate(() => heard.splice(0))).toEqual([['error', said]]);
  }
  await set(gameIn(page), { profile: PROFILE });
  await page.locator('.pa-badge').waitFor();
  await inPhase(gameIn(page), 'ready');
});

test.each(['mount.js', 'pieces.js'])(
  'a game whose %s fails says so, and comes when it is tried again',
  async (chunk) => {
    await using visit = await site.open(SCRIPT);
    const { page } = visit;
    await page.route(`**/${chunk}`, (route) => route.abort());
    await page.evaluate(() => (document.body.innerHTML = '<pocket-arcade game="ballz"></pocket-arcade>'));
    const retry = page.getByRole('button', { name: 'Try again' });
    expect(await page.getByRole('alert').innerText()).toBe('The game could not be loaded.');
    await Promise.all([page.waitForEvent('requestfailed'), retry.click()]);
    await retry.waitFor();
    await page.unrouteAll();
    await retry.click();
    await page.locator('.pa-primary').click();
    await inPhase(gameIn(page), 'playing');
    // Whatever a browser remembers of a failure, each try has an address that it has not seen.
    const tried = visit.requests.filter((url) => url.endsWith(chunk));
    expect(new Set(tried).size).toBe(3);
  },
);

test('the keyboard goes on to another target when the one that it was on is gone', async () => {
  await using visit = await site.open(`${SCRIPT}<pocket-arcade game="cozy-cafe"></pocket-arcade>`, 360);
  const { page } = visit;
  await page.locator('.pa-primary').click();
  await page.locator('[data-target=door]').waitFor();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => page.locator('.pa-target:not([data-target=door]):focus').count()).toBe(1);
});

test('two games share one runtime, one frame loop and one AudioContext', async () => {
  await using visit = await site.open(
    `${SCRIPT}${PONG}<pocket-arcade game="bubbles"></pocket-arcade>`,
    500,
    900,
  );
  const { page } = visit;
  await page.evaluate(() => {
    window.contexts = 0;
    window.AudioContext = new Proxy(AudioContext, { construct: (Real) => (contexts++, new Real()) });
  });
  for (const game of await page.locator('pocket-arcade').all()) {
    await game.locator('.pa-primary').click();
    await game.locator('[data-loading]').waitFor({ state: 'detached' });
  }
  const loops = await page.evaluate(async () => {
    for (const game of document.querySelectorAll('pocket-arcade'))
      Object.assign(game, { demo: true, seed: 2 });
    const request = requestAnimationFrame;
    const frames = async (count) => {
      while (count--) await new Promise(request);
    };
    await frames(10);
    const callbacks = [];
    window.requestAnimationFrame = (callback) => request((callbacks.push(callback), callback));
    await frames(10);
    return callbacks.length;
  });
  expect(await page.locator('[data-pilot=demo]').count()).toBe(2);
  expect([loops, await page.evaluate(() => contexts)]).toEqual([10, 1]);
  expect(scriptsOf(visit).filter((url) => url.endsWith('mount.js'))).toHaveLength(1);
});

test("speaks the nearest lang under the host's own text, and English for one that it lacks or cannot fetch", async () => {
  await using visit = await site.open(`${SCRIPT}${PONG}`);
  const { page } = visit;
  const says = (words) => expect.poll(() => page.locator('.pa-primary').textContent()).toBe(words);
  const locales = await import(`${root}/packages/games/blindspot-pong/src/locales/index.ts`);
  await says('Play');
  await page.evaluate(() => (document.documentElement.lang = 'de-CH'));
  await says(locales.de.play);
  await set(gameIn(page), { lang: 'ja' });
  await says(locales.ja.play);
  await set(gameIn(page), { text: { play: 'Go' } });
  await says('Go');
  await page.getByRole('button', { name: locales.ja.fullscreen }).waitFor();
  await set(gameIn(page), { text: null, lang: 'sv' });
  await says('Play');
  expect(visit.complaints).toEqual([]);

  await listen(page);
  await page.route('**/*.js', (route) => route.abort());
  await set(gameIn(page), { lang: 'fr' });
  await says('Play');
  expect((await page.evaluate(() => heard)).map(([name]) => name)).toEqual(['error']);
});

test('the licence of each bundled library and typeface ships beside the chunks', () => {
  const notices = readFileSync(join(site.files, 'arcade/licenses.txt'), 'utf8');
  for (const name of [
    'pocket-arcade',
    'preact',
    'react',
    'three',
    '@react-three/fiber',
    'valibot',
    'zustand',
    'leven',
  ])
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\n\n.*(MIT|Copyright)`, 'm'));
  expect(notices.match(/^The typeface /gm)).toHaveLength(2);
});
