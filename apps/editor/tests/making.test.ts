import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { axeViolations } from '@pocket-arcade/tooling/browser/axe';
import { createApp, serveApp, tarball, typeCheck } from '@pocket-arcade/tooling/host-app';
import { expect, onTestFinished, test } from 'vitest';
import { levelOf, serveEditor } from './site.ts';

const visit = serveEditor();
const phaseOf = (page, phase) => page.locator(`[data-arcade][data-phase=${phase}]`);
const clipboardOf = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

/** Holds keys until the game has ended, or has shown something. */
async function holdUntil(designer, key, locator) {
  const { page } = designer;
  await page.keyboard.down(key);
  await designer.hurry();
  await locator.waitFor({ timeout: 120_000 });
  await page.keyboard.up(key);
}

test('a maze is drawn with mirroring, made fair and played, and its JSX plays in another app', async () => {
  const name = '"Rose" </script><b>{walk}</b> `${x}` \\ \u2028 \'é\' 🌹';
  await using designer = await visit();
  await designer.verdict();
  await designer.shot('first');
  await designer.button('Levels').click();
  await designer.shot('library');
  await designer.button('New maze').click();
  expect(await designer.verdict()).toBe('Not playable');
  await designer.keys('m', 'Shift+M', 'r');
  await designer.drag([2, 2], [4, 3]);
  await designer.drag([6, 2], [10, 2]);
  await designer.keys('l');
  await designer.drag([2, 5], [2, 7]);
  await designer.keys('b');
  await designer.drag([4, 6], [4, 5], [6, 5], [6, 4], [8, 4]);
  await designer.drag([6, 7], [8, 7], [8, 6]);
  await designer.button('Place fair starts').click();
  expect(await designer.verdict()).toBe('Playable and fair');
  await designer.shot('maze');
  await designer.type('Level name', name);
  const maze = await levelOf(designer);
  expect(maze.rows[2]).toBe('#.###.#########.###.#');
  expect(maze.rows).toEqual(maze.rows.map((row) => row.split('').toReversed().join('')).toReversed());

  await designer.keys('p');
  await phaseOf(designer.page, 'playing').waitFor();
  await designer.keys('Escape');
  await designer.button('Export').click();
  await designer.button('Copy JSX').click();
  await designer.page.getByText('Copied the JSX.').waitFor();
  await designer.shot('export');

  const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-snippet-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const app = join(scratch, 'app');
  await createApp(app, await tarball(), 'react@19', 'react-dom@19', '@types/react@19');
  writeFileSync(join(app, 'typed/maze.tsx'), await clipboardOf(designer));
  await designer.button('Close').click();
  await designer.command('New world');
  await designer.button('Export').click();
  writeFileSync(join(app, 'typed/world.tsx'), await designer.page.getByLabel('JSX snippet').inputValue());
  writeFileSync(
    join(app, 'index.html'),
    '<!doctype html><main></main><script type="module" src="/main.jsx"></script>',
  );
  writeFileSync(
    join(app, 'main.jsx'),
    `import { createRoot } from 'react-dom/client'; import Maze from './typed/maze.tsx';
     document.body.dataset.level = JSON.stringify(Maze().props.levels[0]);
     createRoot(document.querySelector('main')).render(<Maze />);`,
  );
  await typeCheck(app);
  using host = await serveApp(app);
  const page = await designer.context.newPage();
  await page.goto(host.origin);
  await page.locator('.pa-primary').click();
  await phaseOf(page, 'playing').waitFor();
  expect(JSON.parse(await page.locator('body').getAttribute('data-level'))).toEqual({ ...maze, name });
});

test('a world of three rooms is made, broken, mended through its error, and played to its ending', async () => {
  await using designer = await visit({ colorScheme: 'dark' });
  const { page } = designer;
  const put = async (thing, ...cells) => {
    await designer.button(thing).click();
    for (const cell of cells) await designer.drag(cell);
  };
  await designer.command('New world');
  await designer.keys('w');
  await designer.drag([20, 5]);
  await designer.keys('w');
  await designer.drag([36, 5]);
  await designer.shot('world-view');
  await designer.keys('0', 'r');
  await designer.button('Water').click();
  await designer.drag([19, 2], [23, 4]);
  await put('Blue door', [32, 5], [32, 6]);
  await put('Blue key', [36, 3]);
  await put('Sign', [5, 5]);
  await designer.type('Message', 'East is <home>.');
  await put('Goal', [36, 6]);
  await put('Hopper', [25, 9]);
  await designer.keys('o');
  await designer.drag([25, 9], [28, 9]);
  await designer.drag([28, 10]);
  await designer.keys('v');
  await designer.drag([28, 9], [29, 9]);
  expect(await designer.verdict()).toBe('Not playable');
  await designer.shot('world');

  await designer.button(/The blue key is behind its own door/).click();
  expect(await page.getByLabel('Cursor', { exact: true }).textContent()).toBe(
    'Room 2, 0 · 4, 3 · Blue key on Ground',
  );
  await designer.drag([36, 3], [27, 6]);
  expect(await designer.verdict()).toBe('All good');
  expect((await levelOf(designer)).entities.at(-1).patrol.points).toEqual([
    [9, 9],
    [13, 9],
    [12, 10],
  ]);
  expect((await designer.exported('Level text')).match(/Water\w\w/g).join(' ')).toBe(
    ['T', 'M', 'B']
      .flatMap((row) => ['L', 'M', 'M', 'M', 'R'].map((column) => `Water${row}${column}`))
      .join(' '),
  );

  await designer.keys('0', 'p');
  await phaseOf(page, 'playing').waitFor();
  await holdUntil(designer, 'ArrowRight', phaseOf(page, 'ended'));
  await designer.shot('play');
  await designer.keys('Escape');
  await designer.button('Clear the walked path').waitFor();
  await designer.shot('trail');
});

const SCRIPT = [
  'DefaultBG #d9c48f',
  'Room 0 0 None',
  'Tile RockBM 0 0 0 0 1 1',
  'Player 0 0 2 2 48 48 3.0 14',
  ...['TL 0 0 3 7', 'TM 0 0 4 7', 'TR 0 0 5 7', 'BL 0 0 3 8', 'BM 0 0 4 8', 'BR 0 0 5 8'].map(
    (tile) => `Tile Water${tile} 1 0`,
  ),
  'Tile KeyBlue 0 0 11 11 0 0',
  'NPC Knight 0 0 8 8 1 0 4 2',
  'Patrol 1.25 2 8 8 8 5',
  '',
].join('\n');

test('dropped level text changes only in the tile that was changed, and the edges beside it', async () => {
  await using designer = await visit();
  await designer.drop('level.txt', SCRIPT);
  await designer.button('Open').click();
  await designer.button('Dismiss').click();
  expect(await designer.exported('Level text')).toBe(SCRIPT);
  await designer.keys('e');
  await designer.drag([5, 8]);
  const expected = SCRIPT.replace('Tile WaterBR 0 0 5 8 1 0\n', '')
    .replace('WaterBM', 'WaterBR')
    .replace('WaterTR', 'WaterMR');
  expect(await designer.exported('Level text')).toBe(expected);
});

test('a dropped Tiled map asks for its wall layer with previews, and becomes a maze', async () => {
  const layer = (name, ids) =>
    `<layer name="${name}" width="4" height="3"><data encoding="csv">${ids}</data></layer>`;
  const layers = layer('Ground', '1,1,1,1,1,1,1,1,1,1,1,1') + layer('Stones', '2,2,2,2,0,0,0,2,2,2,0,2');
  await using designer = await visit();
  await designer.drop(
    'yard.tmx',
    `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">${layers}</map>`,
  );
  await designer.page.locator('canvas.thumbnail').nth(1).waitFor();
  const previews = await designer.page
    .locator('.thumbnail')
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(previews).size).toBe(2);
  await designer.shot('question');
  await designer.button(/^Stones/).click();
  await designer.button('Open').click();
  expect(await levelOf(designer)).toMatchObject({ name: 'yard', rows: ['####', '...#', '##.#'] });
});

test('every shipped level opens and saves unchanged, byte for byte', async () => {
  const files = globSync(`${import.meta.dirname}/../../../packages/core/src/games/*/levels/*.json`);
  await using designer = await visit({ before: () => delete window.showOpenFilePicker });
  expect(files.length).toBeGreaterThanOrEqual(4);
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    await designer.button('Levels').click();
    await designer.page
      .getByRole('list', { name: 'Templates' })
      .getByText(JSON.parse(text).name, { exact: true })
      .click();
    await designer.verdict();
    await designer.shot(`shipped-${JSON.parse(text).name}`);
    expect((await designer.downloaded(() => designer.keys('Control+s'))).toString()).toBe(text);
  }
});

test('an opened file is saved in place', async () => {
  await using designer = await visit({
    before: () => {
      window.showOpenFilePicker = async () => [
        await (await navigator.storage.getDirectory()).getFileHandle('mine.json'),
      ];
    },
  });
  const onDisk = (text) =>
    designer.page.evaluate(async (written) => {
      const handle = await (
        await navigator.storage.getDirectory()
      ).getFileHandle('mine.json', { create: true });
      if (written) await new Blob([written]).stream().pipeTo(await handle.createWritable());
      return (await handle.getFile()).text();
    }, text);
  await onDisk('{ "format": "pocket-arcade/maze", "version": 1, "name": "Mine", "rows": ["...", "..."] }');
  await designer.keys('Control+o');
  await designer.page.getByText('Opened mine.json').waitFor();
  await designer.drag([1, 1]);
  await designer.keys('Control+s');
  await designer.page.getByText('Saved mine.json').waitFor();
  expect(JSON.parse(await onDisk()).rows).toEqual(['...', '.#.']);
});

const SMALL = {
  rows: ['#####', '#...#', '#.#.#', '#...#', '#####'],
  kitty: [1, 1],
  granny: [3, 1],
  bear: [2, 3],
};

test('a small maze is built and played by keyboard alone', async () => {
  await using designer = await visit();
  const { page } = designer;
  const times = (count, key) => Array.from({ length: count }, () => key);
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const command = async (words) => {
    await designer.keys('Control+k');
    await page.keyboard.type(words);
    await page.locator('[role=menuitem][data-focused]').waitFor();
    await designer.keys('Enter');
    await page.getByRole('dialog', { name: 'Find a command' }).waitFor({ state: 'detached' });
  };
  const tabTo = async (pattern, key = 'Tab') => {
    for (let presses = 0; presses < 30 && !pattern.test(await focused()); presses++) await designer.keys(key);
  };
  await command('new maze');
  await command('resize');
  for (const [side, cells] of [
    ['Right', '-16'],
    ['Bottom', '-10'],
  ]) {
    while (
      !(await page.getByLabel(side, { exact: true }).evaluate((input) => input === document.activeElement))
    )
      await designer.keys('Tab');
    await page.keyboard.type(cells);
  }
  await tabTo(/^Resize to/);
  await designer.keys('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await tabTo(/^Level\./);
  await designer.keys('l', ...times(3, 'ArrowRight'), 'Enter', ...times(3, 'ArrowDown'), 'Enter', 'b');
  await page.keyboard.down('Shift');
  await designer.keys(...times(3, 'ArrowLeft'));
  await page.keyboard.up('Shift');
  await designer.keys('ArrowRight', 'ArrowUp', 'ArrowUp', 'Enter');
  for (const [figure, moves] of [
    ['Kitty', ['ArrowLeft', 'ArrowUp']],
    ['Granny', ['ArrowRight', 'ArrowRight']],
    ['Bear', ['ArrowDown', 'ArrowDown', 'ArrowLeft']],
  ]) {
    await tabTo(/^(Kitty|Bear|Granny)$/);
    await designer.keys('ArrowLeft', 'ArrowLeft');
    await tabTo(new RegExp(`^${String(figure)}$`), 'ArrowRight');
    await designer.keys('Enter');
    await tabTo(/^Level\./, 'Shift+Tab');
    await designer.keys(...Array.from(moves), 'Enter');
  }
  await designer.keys('p');
  await phaseOf(page, 'playing').waitFor();
  await holdUntil(designer, 'KeyD', phaseOf(page, 'ended'));
  await designer.keys('Escape');
  expect(await levelOf(designer)).toMatchObject(SMALL);
});

test('a small maze is built and played by touch on a tablet, where two fingers move the view', async () => {
  await using designer = await visit({
    viewport: { width: 820, height: 1100 },
    hasTouch: true,
    isMobile: true,
  });
  const { page } = designer;
  const session = await designer.context.newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  const swipe = async (first, ...rest) => {
    await touch('Start', first);
    for (const point of rest) await touch('Move', point);
    await touch('End');
  };
  await designer.button('Levels').tap();
  await designer.button('New maze').tap();
  await designer.button('Resize…').tap();
  await designer.type('Right', '-16');
  await designer.type('Bottom', '-10');
  await designer.button('Resize to 5 × 5').tap();
  await swipe(...(await designer.locate([4, 1], [4, 4], [1, 4])));
  await swipe(...(await designer.locate([2, 2])));
  for (const figure of ['Kitty', 'Granny', 'Bear']) {
    await designer.button(figure).tap();
    await swipe(...(await designer.locate(SMALL[figure.toLowerCase()])));
  }
  await designer.button('Pencil').tap();
  const [one, other] = await designer.locate([1, 3], [3, 1]);
  const zoomOf = async () => Number((await designer.board.getAttribute('data-camera')).split(' ')[2]);
  const before = await zoomOf();
  await touch('Start', one);
  await touch('Start', one, other);
  await touch('Move', { x: one.x - 40, y: one.y + 40 }, { x: other.x + 40, y: other.y - 40 });
  await touch('End');
  await expect.poll(zoomOf).toBeGreaterThan(1.5 * before);
  await designer.verdict();
  await designer.shot('tablet');
  expect(await levelOf(designer)).toMatchObject(SMALL);

  await designer.button('Play').tap();
  const { x, y } = await phaseOf(page, 'playing').boundingBox();
  await designer.hurry();
  const frames = (count) =>
    page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  // The stick stands where the finger lands, and each round has a new one.
  while (await phaseOf(page, 'playing').isVisible()) {
    await touch('Start', { x: x + 100, y: y + 200 });
    await frames(2);
    await touch('Move', { x: x + 180, y: y + 200 });
    await frames(10);
    await touch('End');
  }
  expect(await phaseOf(page, 'ended').innerText()).toContain('Kitty wins!');
  await designer.shot('tablet-play');
  await designer.button('Close').tap();
  await designer.button('Clear the walked path').waitFor();
});

test.each(['light', 'dark'])('no screen has an axe violation in the %s theme', async (colorScheme) => {
  await using designer = await visit({ colorScheme });
  const check = async (screen) =>
    expect({ screen, violations: await axeViolations(designer, 'html') }).toEqual({ screen, violations: [] });
  await designer.verdict();
  await check('first');
  for (const label of ['Levels', 'Export', 'Help', 'Generate', 'Resize', 'Find a command']) {
    await designer.command(label);
    await designer.page.getByRole('dialog').waitFor();
    await designer.shot(`${colorScheme}-${label}`);
    await check(label);
    await designer.keys('Escape');
  }
  await designer.command('New world');
  await designer.button('Knight').click();
  await designer.drag([8, 4]);
  await designer.page.getByLabel('Patrols').check();
  await designer.verdict();
  await check('world');
});
