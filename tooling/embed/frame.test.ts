// The pages that are a game and nothing else: the frame, and a level in one file.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { importLevel, readLevel, writePage } from '@pocket-arcade/levels';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../browser/serve.ts';
import { root } from '../workspace.ts';
import { serveElement } from './test-site.ts';

const site = serveElement(['blindspot-pong', 'mercy-quest']);
const PROFILE = { name: 'Your Name', works: [{ title: 'Harbour', url: '/harbour.html' }] };

/** A blog on another origin, which keeps the heights that its frame posts. */
async function openBlog(query, attributes = '') {
  site.put(
    'blog.html',
    `<!doctype html><script>heights = []; onmessage = ({ data }) => heights.push(data)</script>
     <iframe src="${site.origin}/arcade/index.html?${query}" width="600" height="500" style="border: 0" ${attributes}></iframe>`,
  );
  const blog = await serve(site.files);
  onTestFinished(() => blog[Symbol.dispose]());
  const visit = await site.visit();
  await visit.page.goto(`${blog.origin}/blog.html`);
  return Object.assign(visit, { frame: visit.page.frameLocator('iframe') });
}

test('the frame is filled, posts the height that it wants, and opens links in a new tab', async () => {
  site.put('profile.json', PROFILE);
  site.put('props.json', { names: ['Owl'], profile: '/profile.json', target: 9 });
  site.put('harbour.html', 'Harbour');
  await using visit = await openBlog(
    'game=blindspot-pong&target=2&classic&props=/props.json&lang=es&utm_source=a',
  );
  const { page, frame } = visit;
  const game = frame.locator('pocket-arcade');
  await frame.locator('.pa-badge').waitFor();
  expect(await game.evaluate(({ store }) => store.getState().options)).toMatchObject({
    target: 2,
    classic: true,
    names: ['Owl'],
  });
  expect(await frame.locator('.pa-primary').textContent()).toBe('Jugar');
  expect(await frame.locator('[data-arcade]').boundingBox()).toEqual(
    await page.locator('iframe').boundingBox(),
  );

  await frame.locator('.pa-works-tool').click();
  await frame.locator('.pa-work').click();
  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    frame.locator('.pa-work-card a').first().click(),
  ]);
  expect(tab.url()).toBe(`${site.origin}/harbour.html`);

  await page.locator('iframe').evaluate((iframe) => (iframe.width = 360));
  await expect
    .poll(() => page.evaluate(() => heights))
    .toEqual([444, 592].map((height) => ({ type: 'pocket-arcade:height', height })));
  expect(visit.complaints).toEqual([]);
});

test('it plays in a sandbox that has scripts and nothing else', async () => {
  await using visit = await openBlog('game=blindspot-pong&opponent=easy', 'sandbox="allow-scripts"');
  await visit.frame.locator('.pa-primary').click();
  await visit.frame.locator('pocket-arcade[data-phase=playing]').waitFor();
  expect(await visit.frame.locator('html').evaluate(() => origin)).toBe('null');
  expect(visit.complaints).toEqual([]);
});

test("it shows no stranger's words, from its address or from another origin", async () => {
  site.put('words.json', { name: 'FORGED', text: { name: 'FORGED' } });
  using stranger = await serve(site.files, { 'Access-Control-Allow-Origin': '*' });
  const words = `${stranger.origin}/words.json`;
  site.put('leads-out.json', { profile: words });
  // No CSP here, so that it is the frame that refuses.
  const files = sirv(site.files, { dev: true });
  await using own = createServer((request, response) =>
    request.url === '/moved.json'
      ? response.writeHead(302, { location: words }).end()
      : files(request, response),
  );
  await once(own.listen(0, '127.0.0.1'), 'listening');
  await using visit = await site.visit();
  const elsewhere = /cannot be read: It must be a JSON file on this page's own site\.$/;
  const cases = [
    [{ profile: words }, elsewhere],
    [{ profile: words.replace('http:', '') }, elsewhere],
    [{ profile: 'data:application/json,{"name":"FORGED"}' }, elsewhere],
    [{ props: words }, elsewhere],
    [{ props: '/leads-out.json' }, elsewhere],
    [{ game: 'granny-maze', levels: words }, elsewhere],
    [{ profile: '{"name":"FORGED"}' }, /^profile cannot be given in the address/],
    [{ text: '{"name":"FORGED"}' }, /^text cannot be given in the address/],
    [{ names: 'FORGED' }, /^names cannot be given in the address/],
    [{ opponent: 'FORGED' }, /^opponent has a value that this game does not take/],
    [{ game: 'FORGED' }, /^game must be one of /],
    [{ oponent: 'easy' }, /Did you mean "opponent"/],
    [{ difficulty: 'easy' }, /^difficulty is an option of another game/],
    [{ profile: '/moved.json' }, elsewhere],
  ];
  for (const [given, sentence] of cases) {
    expect(visit.requests).not.toContain(words);
    const query = new URLSearchParams(Object.assign({ game: 'blindspot-pong' }, given));
    await visit.page.goto(`http://127.0.0.1:${own.address().port}/arcade/index.html?${query}`);
    expect(await visit.page.getByRole('alert').innerText()).toMatch(sentence);
    expect(await visit.page.content()).not.toContain('FORGED');
  }
});

test('a level in one file plays from a disk with no request, fills the window, and keeps its words as words', async () => {
  const name = `</script></title><img src=x> & 'it'`;
  const world = readLevel(
    JSON.parse(readFileSync(`${root}/packages/levels/src/samples/quest-v2.json`, 'utf8')),
  );
  const level = { ...world, name, intro: '<!-- <script> </SCRIPT>' };
  const script = readFileSync(join(site.files, 'arcade/solo/mercy-quest.js'), 'utf8');
  expect(script).toMatch(/^preact \d[^]*^The typeface silkscreen$/m);
  const { text } = writePage(level, { slug: 'mercy-quest', script });
  site.put('game.html', text);
  const { href } = pathToFileURL(join(site.files, 'game.html'));
  await using visit = await site.visit(700, 420);
  const { page } = visit;
  await page.goto(href);
  const logo = page.locator('.headline');
  expect([await logo.textContent(), await page.title(), await page.locator('img').count()]).toEqual([
    name,
    name,
    0,
  ]);
  expect((await logo.boundingBox()).height).toBeLessThan(120);
  expect(await page.locator('[data-arcade]').boundingBox()).toEqual({ x: 0, y: 0, width: 700, height: 420 });
  await page.keyboard.press('Enter');
  await page.locator('pocket-arcade[data-phase=playing]').waitFor();
  await page.locator('[data-loading]').waitFor({ state: 'detached' });
  expect(await page.locator('pocket-arcade').evaluate(({ store }) => store.getState().options.level)).toEqual(
    level,
  );
  expect([visit.requests, visit.complaints]).toEqual([[href], []]);
  // The second is what a browser's Save writes.
  for (const saved of [text, await page.content()]) expect(importLevel(saved).level).toEqual(level);
});
