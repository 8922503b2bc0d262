// The built catalog as a visitor uses it, and its code as a visitor's own site runs it.
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { titles } from '@pocket-arcade/core/titles';
import { propsOf } from '@pocket-arcade/element/props';
import { axeViolations } from '@pocket-arcade/tooling/browser/axe';
import { lightLaunchOptions } from '@pocket-arcade/tooling/browser/chromium';
import { serve } from '@pocket-arcade/tooling/browser/serve';
import { complaintsOf } from '@pocket-arcade/tooling/browser/watch';
import { createApp, run, serveApp, tarball, typeCheck } from '@pocket-arcade/tooling/host-app';
import { chromium } from 'playwright';
import { sanitize } from 'storybook/internal/csf';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import storageV1 from '../src/parts/samples/storage-v1.json' with { type: 'json' };
import { asLabel } from '../src/parts/words.ts';
import { reactCode } from '../src/workbench/code/react.ts';

const catalog = join(import.meta.dirname, '..');
const root = join(catalog, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-catalog-'));
const app = join(scratch, 'app');

const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 844 };
const PROFILE_KEY = 'pocket-arcade-catalog:profile';
/** Each of these marks would end a string, an attribute, a tag or a parameter, or become another. */
const AWKWARD = `"Q" 'é' &amp; </script> \\n $\`, 100% #?=`;
const RESUME = {
  basics: { name: 'Your <b>Name</b>', label: 'Placeholder', email: 'private@example.org' },
  projects: [{ name: 'A project', url: 'example.org/project' }],
};
let browser, site;

function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

beforeAll(async () => {
  const output = join(scratch, 'site/base/storybook');
  await run(catalog, 'node_modules/.bin/storybook', 'build', '-o', output, '--disable-telemetry', '--quiet');
  writeFiles(join(scratch, 'site/base'), {
    'index.html': '<!doctype html><a href="storybook/">The catalog</a>',
  });
  [browser, site] = await Promise.all([chromium.launch(lightLaunchOptions()), serve(join(scratch, 'site'))]);
});

afterAll(async () => {
  await browser?.close();
  site?.[Symbol.dispose]();
  rmSync(scratch, { recursive: true });
});

const pathOf = ({ name }) => `/docs/${sanitize(`Games/${name}`)}--docs`;
const fileOf = (name, data) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(typeof data === 'string' ? data : JSON.stringify(data)),
});

/** Only the game that is `drawn` hears that it is near the screen. The others take their props, and draw nothing. */
async function visit(path, { viewport = LAPTOP, stored = {}, drawn = '' } = {}) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    viewport,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    storageState: { cookies: [], origins: [{ origin: site.origin, localStorage }] },
  });
  onTestFinished(() => context.close());
  await context.addInitScript((slug) => {
    window.IntersectionObserver = class extends IntersectionObserver {
      observe(element) {
        if ((element.dataset.arcade ?? slug) === slug) super.observe(element);
      }
    };
  }, drawn);
  const page = await context.newPage();
  const complaints = complaintsOf(page);
  const view = page.frameLocator('#storybook-preview-iframe');
  if (path) await page.goto(`${site.origin}/base/storybook/?path=${path}`);
  return {
    page,
    view,
    complaints,
    frame: () => page.frames()[1],
    game: view.locator('.game-box [data-arcade]'),
    control: (name) => view.locator(`.control[aria-label="${asLabel(name)}"]`),
    code: () => view.locator('.code-pane pre').innerText(),
    fold: (name) => view.locator('summary', { hasText: name }).first().click(),
    go: (next) =>
      page.evaluate((to) => __STORYBOOK_ADDONS_CHANNEL__.emit('navigateUrl', `?path=${to}`), next),
    stored: (key) => page.evaluate((own) => window.localStorage.getItem(own), key),
    download: async (button) => {
      const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
      return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
    },
  };
}

/** Runs in a page: all that tells one game from another, as the game itself has it. */
function inForce(game) {
  let fiber = game[Object.keys(game).find((key) => key.startsWith('__reactFiber'))];
  while (fiber && !fiber.memoizedProps?.store) fiber = fiber.return;
  // React keeps two fibers for a component, and a node may point at the one before last.
  const top = (own) => (own.return ? top(own.return) : own);
  if (fiber && top(fiber).stateNode.current !== top(fiber)) fiber = fiber.alternate;
  const { store, seed, volume, speed, muted, storageKey, keys } =
    fiber?.memoizedProps ?? game.getRootNode().host;
  const { options, error } = store.getState();
  return {
    options,
    error: error?.message,
    common: {
      seed,
      volume,
      speed,
      muted,
      storageKey,
      keys: typeof keys === 'string' ? JSON.parse(keys) : keys,
    },
    name: game.ariaLabel,
    instructions: game.getRootNode().getElementById(game.getAttribute('aria-describedby'))?.textContent,
    colours: [...game.querySelectorAll(':scope > svg:first-child > *')].map((part) =>
      part.getAttribute('fill'),
    ),
    profile: game.querySelector('.pa-plain')?.textContent,
  };
}

/** Moves a control away from where it begins, whatever its kind. */
async function change(control, kind, initial) {
  if (kind.type === 'flag') return control.getByRole('switch').click();
  if (kind.type === 'data') {
    await control.getByRole('button', { name: 'Try an example' }).click();
    return control.getByRole('button', { name: 'Try an example' }).waitFor({ state: 'detached' });
  }
  if (kind.type === 'list') {
    if (initial.length < kind.most) await control.getByRole('button', { name: 'Add one' }).click();
    return change(control, kind.of, initial[0]);
  }
  if (kind.or) await control.getByRole('radio', { name: 'Fixed' }).check();
  if ('lowest' in kind)
    return control
      .getByRole('textbox')
      .first()
      .fill(String(kind.lowest + Number(initial === kind.lowest)));
  if ((await control.getByRole('textbox').count()) > 0)
    return control.getByRole('textbox').first().fill(AWKWARD.slice(0, kind.longest));
  if ((await control.getByRole('radio').count()) > 0)
    return control.getByRole('radio', { checked: false }).last().click();
  const list = control.getByRole('combobox').first();
  return list.selectOption({ index: await list.evaluate((own) => (own.selectedIndex + 1) % own.length) });
}

/** Each page takes one of these in turn, beside all of its own options. */
const COMMON_CHANGES = [
  async ({ view, control, fold }) => {
    await fold('Words and colours');
    await control('text').getByRole('textbox').fill(AWKWARD);
    await view.getByLabel('Accent').fill('#12ab34');
  },
  async ({ view, control, fold }) => {
    await fold('In the page');
    await control('seed').getByRole('textbox').fill('-7');
    await control('volume').getByRole('textbox').fill('0,3');
    await control('muted').getByRole('switch').click();
    await view.getByRole('radio', { name: 'Store nothing' }).click();
    // A game that needs a profile has no such switch.
    for (const own of await view.getByRole('switch', { name: 'Starring' }).all()) await own.click();
  },
  async ({ view, control, fold }, turn) => {
    await fold('Words and colours');
    await control('text').waitFor();
    // A title that is not yet translated has no such list.
    for (const list of await control('language').getByRole('combobox').all())
      await list.selectOption({ index: 1 + (turn % 4) });
    if (turn % 2) await control('text').getByRole('textbox').fill(AWKWARD);
    await fold('In the page');
    await view.getByLabel('Namespace').fill(AWKWARD);
    await fold('Choose an action');
    await control('keys').getByLabel('Pause').press('j');
  },
];

/** Those of some parts that are not whole within the window. */
function outOfView(frame, selectors) {
  return frame.evaluate(
    (all) =>
      all.filter((selector) => {
        const { left, top, right, bottom, height } = document.querySelector(selector).getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || height < 150;
      }),
    selectors,
  );
}

describe("every game's page", () => {
  /** By slug: what was in force on its page, and each tab's command, code and files. */
  const taken = {};
  let stories;

  test('has the game, its controls and its code in view, and its tables, and follows each control', async () => {
    const visitor = await visit(pathOf(titles[0]), { stored: { [PROFILE_KEY]: storageV1[PROFILE_KEY] } });
    const { page, view, game, control, frame, complaints } = visitor;
    for (const [turn, title] of titles.entries()) {
      const { slug, options } = title;
      await visitor.go(pathOf(title));
      await view.locator(`.game-box [data-arcade=${slug}]`).waitFor();
      await frame().evaluate(() => scrollTo(0, 0));
      expect(await outOfView(frame(), ['.game-box > *', '.controls', '.code-pane'])).toEqual([]);

      const source = readFileSync(join(root, `packages/games/${slug}/src/${slug}.mdx`), 'utf8');
      const tables = view.locator('.sbdocs-content table:not(.reference *, [data-arcade] *)');
      expect(await tables.count()).toBe(source.match(/^\| *-{3}/gm)?.length ?? 0);
      const reference = readFileSync(join(root, `docs/games/${slug}.md`), 'utf8');
      const listed = [...reference.matchAll(/^\| `(?!type`)([^`]+)`/gm)].map(([, name]) => name);
      await expect
        .poll(() => view.locator('.reference td:first-child code:first-child').allTextContents())
        .toEqual(expect.arrayContaining([...listed, 'onEnd', 'playAgain']));

      const before = await game.evaluate(inForce);
      for (const [name, field] of Object.entries(options)) await change(control(name), field, field.initial);
      await COMMON_CHANGES[turn % COMMON_CHANGES.length](visitor, turn);
      const shown = await game.evaluate(inForce);
      expect(shown.error).toBeUndefined();
      const unmoved = Object.keys(options).filter((name) =>
        isDeepStrictEqual(shown.options[name], before.options[name]),
      );
      expect(unmoved).toEqual([]);

      taken[slug] = { shown };
      for (const way of ['React', 'HTML', 'iframe']) {
        await view.locator(`[role=tab]:text-is("${way}")`).dispatchEvent('click');
        await view.locator('.copy:text-is("Copy")').dispatchEvent('click');
        await view.locator('.copy:text-is("Copied")').waitFor();
        const files = [];
        for (const button of await view.locator('.steps button').all())
          files.push(await visitor.download(button));
        taken[slug][way] = {
          command: await view.locator('.command').textContent(),
          code: await page.evaluate(() => navigator.clipboard.readText()),
          files: Object.fromEntries(files),
        };
      }
    }
    stories = await frame().evaluate(async () =>
      Object.values(await __STORYBOOK_PREVIEW__.extract()).map(({ id, title, args }) => ({
        id,
        title,
        args,
      })),
    );
    // The examples name pictures that are not there.
    expect(complaints.filter((complaint) => !complaint.includes('404'))).toEqual([]);

    const all = Object.values(taken).map(({ shown }) => shown);
    expect(all[0]).toMatchObject({ name: AWKWARD, colours: expect.arrayContaining(['#12ab34']) });
    expect(all[0].profile).toContain('Your Name');
    expect(all[1]).toMatchObject({
      profile: undefined,
      common: { seed: -7, volume: 0.3, storageKey: false },
    });
    expect(all[2].common).toMatchObject({ storageKey: AWKWARD, keys: { pause: 'KeyJ' } });
    expect(all.map(({ instructions }) => instructions).join()).toMatch(/\p{sc=Hiragana}/u);
  });

  describe('gives code that, with the packed package,', () => {
    beforeAll(async () => {
      const libraries = Object.values(taken).flatMap(
        ({ React }) => React.command.split('> ')[1]?.split(' ') ?? [],
      );
      await createApp(app, await tarball(), 'react@19', 'react-dom@19', '@types/react@19', ...libraries);
    });

    test("compiles, as does every story's, and shows the same game in React", async () => {
      for (const [slug, { React }] of Object.entries(taken))
        writeFiles(join(app, 'typed', slug), { ...React.files, 'page.tsx': React.code });
      const ofGames = stories.flatMap(({ id, title, args }) =>
        titles.filter(({ name }) => title === `Games/${name}`).map((own) => ({ id, own, args })),
      );
      expect(ofGames.length).toBeGreaterThan(100);
      for (const { id, own, args } of ofGames) {
        const { code, files } = reactCode({
          ...own,
          kinds: propsOf(own.options),
          libraries: [],
          props: args,
        });
        const texts = Object.entries(files).map(([name, data]) => [name, JSON.stringify(data)]);
        writeFiles(join(app, 'typed', id), { ...Object.fromEntries(texts), 'page.tsx': code });
      }
      await typeCheck(app);

      writeFiles(app, {
        // Far below the window a game has its props, and draws nothing.
        'index.html':
          '<!doctype html><svg height="9000"></svg><main></main><script type="module" src="/main.js"></script>',
        'main.js': `import { cloneElement } from 'react';
          import { createRoot } from 'react-dom/client';
          ${titles.map(({ slug, component }) => `import { create${component}Store } from 'pocket-arcade/${slug}'; import { Page as ${component} } from './typed/${slug}/page.tsx';`).join('\n')}
          createRoot(document.querySelector('main')).render([
            ${titles.map(({ slug, component }) => `cloneElement(${component}(), { key: '${slug}', store: create${component}Store() })`).join()}
          ]);`,
      });
      using served = await serveApp(app);
      await using page = await browser.newPage();
      await page.goto(served.origin);
      for (const { slug } of titles)
        await expect
          .poll(() => page.locator(`[data-arcade=${slug}]`).evaluate(inForce))
          .toEqual(taken[slug].shown);
    });

    test('shows the same game as an element and in a frame', async () => {
      const [, , ...args] = taken[titles[0].slug].HTML.command.split(' ');
      await run(app, 'node_modules/.bin/pocket-arcade', ...args);
      await using page = await browser.newPage();
      for (const { slug } of titles) {
        const { shown, HTML, iframe } = taken[slug];
        const folder = join(scratch, slug);
        expect(iframe.files).toMatchObject(HTML.files);
        const html = `<!doctype html><meta charset="utf-8"><svg height="9000"></svg>${HTML.code}${iframe.code}`;
        writeFiles(folder, { ...iframe.files, 'index.html': html });
        symlinkSync(join(app, 'public/arcade'), join(folder, 'arcade'));
        using served = await serve(folder);
        await page.goto(served.origin);
        await page.locator('iframe').evaluate((own) => (own.loading = 'eager'));
        for (const place of [page, page.frameLocator('iframe')]) {
          await place.locator('pocket-arcade').evaluate((element) => void element.load());
          await expect.poll(() => place.locator('[data-arcade]').evaluate(inForce)).toEqual(shown);
        }
        expect(await page.locator('iframe').evaluate(({ title, allow }) => [title, allow])).toEqual([
          shown.name,
          'fullscreen; gamepad',
        ]);
      }
    });
  });
});

test('controls offer only what is allowed, follow the start screen, are kept, and cost no press of Back', async () => {
  const { page, view, game, control, code, fold, go, stored, complaints } = await visit(null, {
    drawn: 'bubbles',
  });
  await page.goto(`${site.origin}/base/`);
  await page.getByRole('link').click();
  await view.getByRole('heading', { name: 'Pocket Arcade' }).waitFor();
  await page.goBack();
  expect(page.url()).toBe(`${site.origin}/base/`);

  await page.goForward();
  await view.getByRole('link', { name: 'Ballz' }).click();
  await control('difficulty').getByRole('radio', { name: 'Hard' }).click();
  expect(await code()).toContain('<Ballz difficulty="hard" />');
  await control('difficulty').getByRole('radio', { name: 'Normal' }).click();
  const balls = control('startingBalls').getByRole('textbox');
  for (const [typed, given] of [
    ['5000', 1000],
    ['many', 1000],
    ['2.4', 2],
  ]) {
    await balls.fill(typed);
    await balls.press('Enter');
    expect(await code()).toContain(`<Ballz startingBalls={${given}} />`);
  }
  await fold('Words and colours');
  await control('text').getByRole('textbox').fill('{nothing}');
  expect(await view.getByRole('alert').textContent()).toContain('has the placeholder {nothing}');

  await view.getByRole('link', { name: 'Example site' }).click();
  await page.waitForURL(`${site.origin}/base/`);
  await page.goBack();
  await page.reload();
  await expect.poll(code).toContain('<Ballz startingBalls={2} />');
  expect((await game.evaluate(inForce)).options).toEqual({ difficulty: 'normal', startingBalls: 2 });
  await view.getByRole('button', { name: 'Reset' }).click();
  expect([await code(), await stored('pocket-arcade-catalog:controls:ballz')]).toEqual([
    expect.stringContaining('<Ballz />'),
    null,
  ]);
  await view.getByRole('button', { name: 'Undo the reset' }).click();
  expect(await code()).toContain('startingBalls={2}');
  await page.goBack();
  await view.getByRole('heading', { name: 'Pocket Arcade' }).waitFor();

  await go('/docs/games-granny-s-lovely-maze--docs');
  const input = control('levels').locator('input');
  await input.setInputFiles(fileOf('notes.json', '{ "notes": 1 }'));
  expect(await view.getByRole('alert').textContent()).toContain('notes.json');
  await input.setInputFiles(join(catalog, 'src/guides/my-maze.json'));
  await expect.poll(code).toContain('levels={levels}');
  expect(await game.getAttribute('data-phase')).toBe('ready');

  await go('/docs/games-bubbles--docs');
  await game.getByText('Steer', { exact: true }).click();
  await expect.poll(code).toContain('<Bubbles mode="steer" />');
  // The game remembers that choice, which must not outweigh the control.
  await control('mode').getByRole('radio', { name: 'Touch' }).click();
  expect(await code()).toContain('<Bubbles />');
  expect((await game.evaluate(inForce)).options.mode).toBe('touch');
  expect(complaints).toEqual([]);
});

test('a story shows the whole game and its code, and a phone the game with its controls or its code', async () => {
  const { page, view, game, code, frame, fold, go } = await visit('/story/games-ballz--easy');
  await game.waitFor();
  expect(await outOfView(frame(), ['.game-box > *', '.controls', '.code-pane'])).toEqual([]);
  expect(await frame().evaluate(() => innerHeight)).toBe(LAPTOP.height);
  expect(await code()).toContain("import { Ballz } from 'pocket-arcade/ballz';");
  expect(await code()).toContain('<Ballz difficulty="easy" />');
  for (const name of ['Words and colours', 'In the page']) await fold(name);
  await view.getByRole('switch', { name: 'Daily' }).click();
  expect(await code()).toContain('<Ballz difficulty="easy" daily />');
  expect(await axeViolations({ page: frame() }, '.workbench')).toEqual([]);

  await page.setViewportSize(PHONE);
  for (const slug of ['ballz', 'mercy-quest']) {
    await go(`/docs/games-${slug}--docs`);
    await view.locator(`#storybook-docs .game-box [data-arcade=${slug}]`).waitFor();
    await view.locator('#storybook-docs summary', { hasText: 'In the page' }).click();
    expect(await outOfView(frame(), ['#storybook-docs .game-box > *', '#storybook-docs .controls'])).toEqual(
      [],
    );
    await view.getByRole('tab', { name: 'Controls' }).press('End');
    expect(await code()).toContain(`<iframe`);
    expect(await outOfView(frame(), ['#storybook-docs .game-box > *', '#storybook-docs .code-pane'])).toEqual(
      [],
    );
    expect(await frame().evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
});

test('a résumé, or the form, puts the visitor in the gallery and the games, and never leaves the browser', async () => {
  const { page, view, game, frame, download, stored } = await visit('/docs/arcade--docs', {
    viewport: PHONE,
  });
  const sent = [];
  page.on('request', (request) => {
    const isOwn = /^(data|blob):/.test(request.url()) || request.url().startsWith(site.origin);
    if (!isOwn || request.method() !== 'GET' || request.url().includes('Name')) sent.push(request.url());
  });
  const drop = (name, text) =>
    view
      .locator('h1')
      .first()
      .evaluate(
        (target, file) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([file.text], file.name));
          target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        },
        { name, text },
      );
  await view.getByRole('link', { name: 'Put yourself in' }).waitFor();
  await drop('resume.json', JSON.stringify(RESUME));
  await expect
    .poll(() => view.locator('.card .pa-plain', { hasText: RESUME.basics.name }).count())
    .toBe(titles.length);
  const [card, cover] = await Promise.all(
    ['.card-frame', '.card [data-arcade]'].map((part) => view.locator(part).first().boundingBox()),
  );
  expect(cover.width).toBeCloseTo(card.width, 0);
  await drop('resume.pdf', '%PDF-1.7');
  expect(await view.getByRole('alert').textContent()).toContain('This is a PDF');
  expect(await stored(PROFILE_KEY)).toMatch(/^\{"version":1,.*Placeholder/);
  expect(await stored(PROFILE_KEY)).not.toContain('private@');

  await view.getByRole('link', { name: 'Edit', exact: true }).click();
  await view.getByLabel('Skills').fill('Type, Colour,');
  await view.getByRole('button', { name: 'Add a work' }).click();
  await view.getByLabel('Title', { exact: true }).fill('Another');
  await view.getByLabel('Link', { exact: true }).fill('example.org/another');
  await view
    .getByRole('group', { name: 'Portrait' })
    .locator('[type=file]')
    .setInputFiles(join(catalog, 'src/gallery/posters/ballz.jpg'));
  await view.getByRole('button', { name: 'Remove the picture' }).waitFor();
  await view.getByRole('button', { name: 'Add a work' }).click();
  expect(await axeViolations({ page: frame() }, 'main')).toEqual([]);
  await page.reload();
  expect(await game.evaluate((own) => own.textContent)).toContain('Another');
  const [name, text] = await download(view.getByRole('button', { name: 'Download' }));
  expect([name, JSON.parse(text)]).toEqual([
    'profile.json',
    {
      version: 1,
      name: RESUME.basics.name,
      headline: 'Placeholder',
      portrait: expect.stringMatching(/^data:image\/jpeg/),
      skills: ['Type', 'Colour'],
      works: [
        { title: 'A project', url: 'https://example.org/project' },
        { title: 'Another', url: 'https://example.org/another' },
      ],
    },
  ]);

  await view.getByRole('button', { name: 'Forget me' }).click();
  expect(await stored(PROFILE_KEY)).toBeNull();
  await view.getByRole('button', { name: 'Undo' }).click();
  expect(await stored(PROFILE_KEY)).toContain('Another');
  expect(sent).toEqual([]);
});

test('records of version 1 open whole, and one of a later version is left as it is', async () => {
  const later = {
    'pocket-arcade-catalog:controls:ballz': '{"version":2,"data":{"changes":{"difficulty":"hard"}}}',
  };
  const { view, code, control, go, download, stored } = await visit('/docs/games-three-little-pigs--docs', {
    stored: { ...storageV1, ...later },
  });
  expect((await code()).replaceAll(/\s+/g, ' ')).toContain(
    "<ThreePigs text={{ ...de, name: 'Wolf' }} storageKey={false} rows={3} houses={['brick']} profile={profile} />",
  );
  expect(JSON.parse((await download(view.getByRole('button', { name: 'Download' })))[1])).toEqual({
    version: 1,
    name: 'Your Name',
    headline: 'What you do',
    skills: ['Type', 'Colour'],
    links: [{ label: 'Website', url: 'https://example.org' }],
    works: [{ title: 'A project', url: 'https://example.org/project', tags: ['Print'] }],
  });

  await go('/docs/games-ballz--docs');
  await control('difficulty').getByRole('radio', { name: 'Easy' }).click();
  expect(await code()).toContain('difficulty="easy"');
  expect(await view.getByRole('alert').textContent()).toContain('cannot keep these controls');
  expect(await stored(Object.keys(later)[0])).toBe(Object.values(later)[0]);
  await go('/story/games-bubbles--three');
  await expect.poll(code).toContain('<Bubbles rounds={1} />');
});

test("while the network is down a card keeps its poster, and a game's page says so", async () => {
  const { page, view, go } = await visit('/docs/games-ballz--docs');
  await view.getByRole('link', { name: 'All games' }).click();
  const card = view.locator('.card:has(a[href*=cozy-cafe])');
  await card.waitFor();
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent('requestfailed'), card.hover()]);
  await view.getByRole('link', { name: 'Ballz' }).focus();
  await view.locator('.card [data-arcade=ballz]').waitFor({ state: 'attached' });
  expect(await card.locator('img').isVisible()).toBe(true);
  expect(await view.locator('.card').count()).toBe(titles.length);

  await page.context().setOffline(false);
  await page.route('**/assets/locales-*.js', (route) => route.abort());
  await go('/docs/games-bubbles--docs');
  await view.getByText('The game could not be loaded.').waitFor();
  await page.unrouteAll();
  await view.getByRole('button', { name: 'Try again' }).click();
  await view.locator('.game-box [data-arcade=bubbles]').waitFor();
});

test("the guides' code imports only what a user has", () => {
  const sources = globSync(join(catalog, 'src/guides/*.example.tsx')).map((file) =>
    readFileSync(file, 'utf8'),
  );
  const imported = sources.flatMap((source) =>
    [...source.matchAll(/from '([^']+)'/g)].map(([, name]) => name),
  );
  expect(imported).toContain('pocket-arcade/bubbles');
  expect(imported.filter((name) => !/^(react$|pocket-arcade\/|\.\/[\w-]+\.json$)/.test(name))).toEqual([]);
});
