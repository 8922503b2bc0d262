// What the shell does with a profile, on the sample title.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PROFILES } from './profiles.ts';
import { pageHtml } from './site.ts';
import { inviteGuest } from './suite.ts';

const guest = inviteGuest(`${import.meta.dirname}/sample/lamps/src`);
const serverHtml = (profile) => renderToString(createElement(guest.Component, { profile }));

const RUDE = {
  name: '<img src=x>',
  links: [
    { label: 'Script', url: 'javascript:alert(1)' },
    { label: 'Mail', url: 'mailto:you@example.org' },
  ],
  works: [
    { title: '<b>Bold</b>', summary: '</noscript><script>alert(1)</script>', url: ' jAva\nscript:alert(1)' },
    { title: 'Here', url: '/here' },
    { title: 'There', url: 'https://example.org/there' },
    { title: 'Data', url: 'data:text/html,x' },
  ],
};

test('a visitor without JavaScript sees every work and link', async () => {
  await writeFile(join(guest.site.files, 'plain.html'), pageHtml(serverHtml(PROFILES.three)));
  await using context = await guest.site.browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(`${guest.site.origin}/plain.html`);
  const links = await page.locator('noscript a').all();
  expect(await Promise.all(links.map((link) => link.getAttribute('href')))).toEqual(
    [...PROFILES.three.works, ...PROFILES.three.links].map(({ url }) => url),
  );
  expect((await links[0].boundingBox()).height).toBeGreaterThan(10);
});

test('text stays text and only links are links, on a server and in the list', async () => {
  expect(serverHtml(RUDE)).not.toMatch(/<(img|b>|script)|href="[^/hm]/);
  await using robot = await guest.visit();
  await robot.mount({ profile: RUDE });
  await robot.button('All works').click();
  const links = await robot.root
    .locator('.pa-panel a')
    .evaluateAll((all) => all.map((link) => `${link.getAttribute('href')} ${link.target}`));
  expect(links).toEqual(['mailto:you@example.org ', '/here ', 'https://example.org/there _blank']);
  expect(await robot.root.locator('.pa-panel :is(img, b)').count()).toBe(0);
  expect(await robot.button('<b>Bold</b>').count()).toBe(1);
});

test('opening the list pauses play, which has no link to tap, and a router can take a link over', async () => {
  await using robot = await guest.visit();
  const followed = await robot.page.evaluateHandle((profile) => {
    const ids = [];
    host.render({ profile, onWork: (work, event) => (event.preventDefault(), ids.push(work.id)) });
    return ids;
  }, PROFILES.three);
  await robot.button('All works').waitFor();
  await robot.start();
  expect(await robot.root.locator('.pa a').count()).toBe(0);
  await robot.button('All works').click();
  expect(await robot.phase()).toBe('paused');
  await robot.root.locator('.pa-work').first().click();
  await robot.button('Previous work').press('Enter');
  await robot.root.locator('.pa-work-card a').press('Enter');
  expect([await followed.jsonValue(), new URL(robot.page.url()).pathname]).toEqual([['work-2'], '/']);
  await robot.page.keyboard.press('Escape');
  await robot.page.keyboard.press('Enter');
  expect(await robot.phase()).toBe('playing');
});

test('a path opens in the same tab', async () => {
  await using robot = await guest.visit();
  await robot.page.route('**/works/0', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'A work' }),
  );
  await robot.mount({ profile: PROFILES.one });
  await robot.button('Works by Your Name').click();
  const tabs = robot.context.pages().length;
  await robot.root.locator('.pa-shelf a').press('Enter');
  await robot.page.waitForURL('**/works/0');
  expect(robot.context.pages()).toHaveLength(tabs);
});

test('the list fetches a picture only as it scrolls into view, and the arrow keys reach the last of sixty', async () => {
  await using robot = await guest.visit();
  const pictures = new Set();
  robot.page.on('request', (request) => request.url().includes('.jpg') && pictures.add(request.url()));
  await robot.mount({ profile: PROFILES.sixty });
  expect(pictures.size).toBe(0);
  await robot.button('All works').click();
  await expect.poll(() => pictures.size).toBeGreaterThan(0);
  expect(pictures.size).toBeLessThan(17);
  await robot.root.locator('.pa-work').first().focus();
  for (let presses = 0; presses < 45; presses++) await robot.page.keyboard.press('ArrowDown');
  await expect.poll(() => [...pictures].some((url) => url.endsWith('?59'))).toBe(true);
  expect(await robot.page.evaluate(() => scrollY)).toBe(0);
});

test.each([
  [{ works: [] }, 'profile.name is missing.'],
  [
    { name: 'Your Name', works: [{ title: 7 }, null] },
    'profile.works.0.title must be text of up to 500 characters, not 7.',
  ],
  [{ name: 'Your Name', links: 'none' }, 'profile.links must be a list, not "none".'],
  [{ basics: { name: 'Your Name', email: 'private@example.org' } }, /^profile is a résumé/],
])('%j is refused by cause, and no server fails on it', async (profile, message) => {
  expect(serverHtml(profile)).not.toContain('private@');
  await using robot = await guest.visit();
  await robot.render({ profile });
  expect(await robot.root.getByRole('alert').textContent()).toMatch(message);
  await robot.mount({ profile: PROFILES.one });
  expect(await robot.phase()).toBe('ready');
});
