// A host's own unit tests, set up as docs/recipes.md says, against the packed package.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { titles } from '@pocket-arcade/core/titles';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createApp, run, tarball } from './host-app.ts';
import { filesOfPage } from './manual.ts';

const TOOLS =
  `react@19 react-dom@19 @testing-library/react@16 @testing-library/dom@10 vitest@5 jsdom@26 happy-dom@20
  jest@30 jest-environment-jsdom@30 @babel/preset-env@7 @babel/preset-react@7`.split(/\s+/);

/** Every title, with the props that would wake it in a browser. Any noise fails it. */
const EVERY_TITLE = `import { act, render } from '@testing-library/react';
  ${titles.map(({ slug, component }) => `import { ${component}, create${component}Store } from 'pocket-arcade/${slug}';`).join('\n')}

  test('every title is inert and quiet', async () => {
    const noise = [];
    for (const level of ['log', 'warn', 'error']) console[level] = (...words) => noise.push(words);
    const props = { autoStart: true, theme: { ink: 'white' }, onError: (error) => noise.push(error.message) };
    const { container, unmount } = render(<>
      ${titles.map(({ component }) => `<${component} {...props} /><${component} {...props} store={create${component}Store()} />`).join('')}
    </>);
    await act(() => new Promise((resolve) => setTimeout(resolve, 50)));
    expect(container.querySelectorAll('[data-phase=ready]')).toHaveLength(${2 * titles.length});
    expect(container.querySelectorAll('canvas, button')).toHaveLength(0);
    unmount();
    expect(noise).toEqual([]);
  });`;

const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-unit-tests-'));
const app = join(scratch, 'app');

beforeAll(async () => {
  await createApp(app, await tarball(), ...TOOLS);
  const files = { ...filesOfPage('docs/recipes.md'), 'every.test.jsx': EVERY_TITLE };
  for (const [name, code] of Object.entries(files)) writeFileSync(join(app, name), code);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test.each([
  ['vitest and jsdom', 'vitest', 'run', '--reporter=json'],
  ['vitest and happy-dom', 'vitest', 'run', '--reporter=json', '--environment=happy-dom'],
  ['Jest', 'jest', '--json', '--runInBand', '--cacheDirectory=.cache'],
])('every title renders under %s, with no shim and no noise', async (_, runner, ...flags) => {
  await run(app, join(app, 'node_modules/.bin', runner), ...flags, '--outputFile=report.json');
  expect(JSON.parse(readFileSync(join(app, 'report.json'), 'utf8'))).toMatchObject({
    numPassedTests: 2,
    success: true,
  });
});
