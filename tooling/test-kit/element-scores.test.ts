// Scores and challenges in the custom element and the frame page.
import { expect, test } from 'vitest';
import { title } from '../../packages/games/bubbles/src/title.ts';
import { SCRIPT, serveElement } from '../embed/test-site.ts';
import { autopilotRun, challengeOf } from './contests.ts';

const site = serveElement();

test('a link wakes its own element, however far down, and `scores` is the address of a server', async () => {
  const hash = await challengeOf(title, autopilotRun(title, 1, { count: 3 }), 'Sam');
  await using visit = await site.open(`${SCRIPT}<div class="far"></div>
    <pocket-arcade game="bubbles" share scores="/api/arcade"></pocket-arcade>
    <div class="far"></div><pocket-arcade game="ballz" share></pocket-arcade>`);
  const { page, requests } = visit;
  await page.goto(`${site.origin}/index.html${hash}`);
  await page.getByText('Beat Sam’s').waitFor();
  expect(await page.locator('[data-arcade]').count()).toBe(1);
  await expect.poll(() => requests, { timeout: 30_000 }).toContain(`${site.origin}/api/arcade/tickets`);
});

test('the frame takes only a server on its own site, from its address or a file', async () => {
  const other = site.origin.replace('127.0.0.1', 'localhost');
  site.put('props.json', { scores: { server: other } });
  await using visit = await site.visit();
  const { page, requests } = visit;
  const open = (query) => page.goto(`${site.origin}/arcade/index.html?game=bubbles&${query}`);
  for (const query of [`scores=${other}`, 'props=/props.json']) {
    await open(query);
    expect(await page.getByRole('alert').textContent()).toBe(
      "scores must be an address on this page's own site.",
    );
  }
  await open('scores=/api/arcade&daily');
  await page.getByText(/^Daily /).waitFor();
  await expect.poll(() => requests, { timeout: 30_000 }).toContain(`${site.origin}/api/arcade/tickets`);
});
