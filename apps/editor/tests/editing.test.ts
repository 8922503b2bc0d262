import { generateMaze } from '@pocket-arcade/core';
import { describe, expect, test } from 'vitest';
import { levelOf, serveEditor } from './site.ts';

const visit = serveEditor();

async function resize(designer, sides) {
  await designer.command('Resize');
  for (const [side, cells] of Object.entries(sides)) await designer.type(side, String(cells));
}

async function withMaze(text) {
  const designer = await visit();
  await designer.open('maze.txt', text);
  return designer;
}

/** One room, with a knight at 8, 4 who patrols to 11, 4. */
async function withKnight(settings) {
  const designer = await visit(settings);
  await designer.command('New world');
  await designer.button('Knight').click();
  await designer.drag([8, 4]);
  await designer.keys('o');
  await designer.drag([8, 4], [11, 4]);
  return designer;
}

const creaturesOf = async (designer) =>
  (await levelOf(designer)).entities.filter(({ kind }) => kind === 'creature');
const rowsOf = async (designer) => (await levelOf(designer)).rows;

describe('resizing', () => {
  test('keeps Granny on the last row when widening, and warns before shrinking past her', async () => {
    await using designer = await withMaze('#K.\n#..\n#.G');
    await resize(designer, { Right: 2 });
    await designer.button('Resize to 5 × 3').click();
    expect((await levelOf(designer)).granny).toEqual([2, 2]);
    await resize(designer, { Bottom: -1 });
    await designer.page.getByText('This removes Granny and 1 hedge.').waitFor();
    await designer.button('Remove and resize to 5 × 2').click();
    expect((await levelOf(designer)).granny).toBeNull();
    await designer.keys('Control+z');
    expect((await levelOf(designer)).granny).toEqual([2, 2]);
  });

  test('on every side leaves corners that can be painted, saved and reloaded', async () => {
    await using designer = await withMaze('#K');
    await resize(designer, { Left: 1, Right: 1, Top: 1, Bottom: 1 });
    await designer.button('Resize to 4 × 3').click();
    for (const corner of [
      [0, 0],
      [3, 0],
      [0, 2],
      [3, 2],
    ])
      await designer.drag(corner);
    await designer.page.locator('[data-keeping=saved]').waitFor();
    await designer.page.reload();
    expect(await levelOf(designer)).toMatchObject({ rows: ['#..#', '.#..', '#..#'], kitty: [2, 1] });
  });

  test('and then moving a room keeps a creature and its waypoints in place beside the walls', async () => {
    await using designer = await withKnight();
    await resize(designer, { Left: 1 });
    await designer.button('Resize to 17 × 12').click();
    await designer.keys('w');
    await designer.drag([5, 5], [-5, -5]);
    const { rooms, entities } = await levelOf(designer);
    expect([rooms[0].at, rooms[0].rows[4]]).toEqual([[-1, -1], 'TT..............T']);
    expect(entities[1]).toMatchObject({
      room: [-1, -1],
      at: [9, 4],
      patrol: {
        points: [
          [9, 4],
          [12, 4],
        ],
      },
    });
  });
});

test('a duplicated room has no second player, and its creatures are its own', async () => {
  await using designer = await withKnight();
  const [original] = await creaturesOf(designer);
  await designer.keys('w');
  await designer.drag([2, 2]);
  await designer.keys('Control+d', '0', 'v');
  expect((await designer.exported('Level text')).match(/^Player/gm)).toHaveLength(1);
  await designer.drag([24, 4]);
  await designer.type('Health', '9');
  expect(await creaturesOf(designer)).toEqual([
    original,
    { ...original, id: 'creature-2', room: [1, 0], health: 9 },
  ]);
  await designer.button('Delete').click();
  expect(await creaturesOf(designer)).toEqual([original]);
  await designer.keys('w');
  await designer.drag([2, 2]);
  await designer.keys('Delete');
  expect(await levelOf(designer)).toMatchObject({
    rooms: [{ at: [1, 0] }],
    entities: [{ kind: 'player', room: [1, 0] }],
  });
});

test('undoing and redoing what is selected leaves no stale inspector', async () => {
  await using designer = await visit();
  const inspector = () =>
    designer.page.getByRole('region', { name: 'Inspector' }).getByRole('heading').textContent();
  await designer.command('New world');
  await designer.button('Moth').click();
  await designer.drag([5, 3]);
  await designer.drag([7, 3]);
  expect(await inspector()).toBe('Moth');
  await designer.keys('Control+z');
  expect(await inspector()).toBe('Moth');
  await designer.keys('Control+z');
  expect(await inspector()).toBe('World, 1 room of 16 × 12');
  await designer.keys('Control+y', 'v');
  await designer.drag([4, 2], [8, 4]);
  await designer.keys('Control+z', 'Control+Shift+Z', 'Control+y');
  expect((await creaturesOf(designer)).map(({ at }) => at)).toEqual([
    [5, 3],
    [7, 3],
  ]);
});

test('Tiled maps import with flipped ids, chunks, tile objects, and either name for a type', async () => {
  await using designer = await visit();
  const chunks =
    '<chunk x="-2" y="0" width="2" height="2">3758096387,1073741827,2147483651,536870915</chunk><chunk x="0" y="0" width="2" height="3">1,0,0,0,0,1</chunk>';
  for (const word of ['type', 'class']) {
    const objects = `<object ${word}="kitty" gid="1" x="0" y="96" width="32" height="32"/><object ${word}="bear" x="0" y="64" width="32" height="32"/>`;
    const inside = `<layer name="A"><data encoding="csv">${chunks}</data></layer><objectgroup>${objects}</objectgroup>`;
    await designer.open(
      `${word}.tmx`,
      `<map orientation="orthogonal" infinite="1" width="99" height="99" tilewidth="32" tileheight="32">${inside}</map>`,
    );
    expect(await levelOf(designer)).toMatchObject({
      name: word,
      rows: ['###.', '##..', '...#'],
      kitty: [2, 2],
      bear: [2, 2],
    });
  }
});

describe('a gesture', () => {
  const LAWN = '.....\n.....\n.....';

  test.each(['the window loses the focus', 'the release is missed'])(
    'stops painting when %s, and is one undo step',
    async (mishap) => {
      await using designer = await withMaze(LAWN);
      await designer.hold([0, 0], [2, 0]);
      const [point] = await designer.locate([4, 2]);
      if (mishap.includes('focus')) await designer.page.evaluate(() => dispatchEvent(new Event('blur')));
      else
        await (
          await designer.context.newCDPSession(designer.page)
        ).send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point, buttons: 0 });
      await designer.page.mouse.move(point.x, point.y);
      await designer.page.mouse.up();
      expect(await rowsOf(designer)).toEqual(['###..', '.....', '.....']);
      await designer.keys('Control+z');
      expect(await rowsOf(designer)).toEqual(LAWN.split('\n'));
    },
  );

  test('is cancelled by Escape, and a fast one misses no cell', async () => {
    await using designer = await withMaze(LAWN);
    await designer.hold([0, 2], [4, 2]);
    await designer.keys('Escape');
    await designer.page.mouse.up();
    expect(await designer.button('Undo').isDisabled()).toBe(true);
    await designer.drag([0, 0], [4, 2]);
    expect(await rowsOf(designer)).toEqual(['##...', '.###.', '...##']);
  });

  test('fills, picks, pans with Space and zooms to the pointer', async () => {
    await using designer = await withMaze('..#..\n..#..');
    await designer.keys('f');
    await designer.drag([0, 0]);
    await designer.keys('i');
    await designer.drag([4, 0]);
    await designer.drag([0, 1]);
    const [before] = await designer.locate([4, 1]);
    await designer.button('Pencil').click();
    await designer.board.hover();
    await designer.page.keyboard.down('Space');
    await designer.drag([3, 0], [4, 0]);
    await designer.page.keyboard.up('Space');
    const [panned] = await designer.locate([3, 1]);
    expect(panned.x).toBeCloseTo(before.x);
    await designer.page.mouse.move(panned.x, panned.y);
    await designer.page.keyboard.down('Control');
    await designer.page.mouse.wheel(0, -100);
    await designer.page.keyboard.up('Control');
    await expect.poll(async () => (await designer.locate([4, 1]))[0].x - panned.x).toBeGreaterThan(60);
    expect((await designer.locate([3, 1]))[0].x).toBeCloseTo(panned.x, -0.5);
    expect(await rowsOf(designer)).toEqual(['###..', '.##..']);
  });
});

test('a selection is moved, flipped and rotated with its figures, and pasted into another level', async () => {
  await using designer = await withMaze('##K...\n#.....\n......\n.....#');
  await designer.keys('v');
  await designer.drag([0, 1], [2, 0]);
  await designer.drag([1, 1], [4, 3]);
  await designer.keys('Alt+ArrowUp', 'Alt+ArrowUp', 'x', 'z');
  expect(await levelOf(designer)).toMatchObject({
    rows: ['......', '....#.', '...##.', '.....#'],
    kitty: [4, 0],
  });
  await designer.board.focus();
  await designer.keys('Control+c');
  await designer.command('New world');
  const [{ x, y }] = await designer.locate([6, 2]);
  await designer.page.mouse.move(x, y);
  await designer.keys('Control+v');
  expect((await levelOf(designer)).rooms[0].rows.slice(2, 5)).toEqual([
    'T..............T',
    'T......T.......T',
    'T.....TT.......T',
  ]);
});

test('play, also from here, changes nothing, and undo afterwards takes back only the last edit', async () => {
  await using designer = await withMaze('K....G\n......\nB.....');
  await designer.drag([2, 1]);
  const before = await levelOf(designer);
  const [{ x, y }] = await designer.locate([4, 0]);
  await designer.page.mouse.move(x, y);
  await designer.keys('Shift+P');
  await designer.page.locator('[data-phase=playing]').waitFor();
  await designer.page.keyboard.down('KeyD');
  await designer.hurry();
  await designer.page.locator('[data-phase=ended]').waitFor({ timeout: 120_000 });
  await designer.page.keyboard.up('KeyD');
  await designer.keys('Escape');
  await designer.drag([3, 1]);
  await designer.keys('Control+z');
  expect(await levelOf(designer)).toEqual(before);
});

const focusOf = ({ page }) => page.evaluate(() => document.activeElement.className);
const noticeOf = ({ page }) => page.locator('.notice');

/** Types over a field's text, and leaves the focus in it. */
async function typeOver({ page }, label, text) {
  await page.getByLabel(label, { exact: true }).selectText();
  await page.keyboard.type(text);
}

test('Generate follows its fields as they are typed, spells words, and opens a new level', async () => {
  await using designer = await withMaze('#K');
  const { page } = designer;
  const preview = () => page.locator('canvas.thumbnail').evaluate((canvas) => canvas.toDataURL());
  await designer.command('Generate');
  await typeOver(designer, 'Width', '25');
  await designer.keys('Enter');
  expect([await designer.verdict(), (await rowsOf(designer))[0].length]).toEqual(['Playable and fair', 25]);

  await designer.command('Generate');
  const plain = await preview();
  await typeOver(designer, 'Words', 'Hi');
  expect(await preview()).not.toBe(plain);
  await page.keyboard.type('猫');
  expect(await page.locator('.caution').textContent()).toContain('猫');
  expect(await designer.button('Use this maze').isDisabled()).toBe(true);
  await designer.keys('Backspace');
  const [seed, width] = await Promise.all(
    ['Seed', 'Width'].map((label) => page.getByLabel(label).inputValue()),
  );
  await designer.button('Use this maze').click();
  await expect.poll(() => focusOf(designer)).toBe('board');
  const spelled = generateMaze({ seed: Number(seed), text: 'Hi' });
  expect([await levelOf(designer), Number(width)]).toEqual([spelled, spelled.rows[0].length]);

  await designer.button('Levels').click();
  await page.getByRole('list', { name: 'Your levels' }).getByText('maze', { exact: true }).click();
  expect(await rowsOf(designer)).toEqual(['#.']);
});

test('a field takes effect as it is typed, in one undo step, and half a number destroys nothing', async () => {
  await using designer = await withKnight();
  const { page } = designer;
  const valueOf = (label) => page.getByLabel(label, { exact: true }).getAttribute('aria-valuenow');
  await designer.keys('v');
  await typeOver(designer, 'Health', '15');
  await typeOver(designer, 'Patrol speed', '0,25');
  await typeOver(designer, 'Damage', '1000');
  await page.getByText('A whole number from 0 to 999').waitFor();
  await designer.keys(...Array.from({ length: 4 }, () => 'Backspace'));
  expect(await valueOf('Damage')).toBe('1');
  await page.keyboard.type('9');
  await designer.drag([2, 2]);
  expect(await creaturesOf(designer)).toMatchObject([{ health: 15, damage: 9, patrol: { speed: 0.25 } }]);
  await designer.keys('Control+z', 'Control+z');
  expect(await Promise.all(['Health', 'Damage', 'Patrol speed'].map(valueOf))).toEqual(['15', '1', '1.5']);
  expect(await page.getByLabel('Follows').count()).toBe(1);

  await designer.drag([3, 6]);
  await typeOver(designer, 'Speed', '0');
  await designer.keys('Enter', 'p');
  expect(await designer.verdict()).toBe('Not playable');
  expect(await noticeOf(designer).textContent()).toMatch(/It cannot be played yet.*speed/);
  await designer.type('Health', '8');
  await designer.verdict();
  expect(await noticeOf(designer).count()).toBe(1);
  await typeOver(designer, 'Speed', '4');
  await noticeOf(designer).waitFor({ state: 'detached' });

  await designer.button('Trigger').click();
  await designer.drag([5, 5]);
  await designer.type('Fewest kills', '3');
  await page.getByRole('checkbox', { name: 'Goal' }).check();
  expect(await page.getByLabel('Fewest kills').count()).toBe(0);

  await designer.command('Resize');
  await typeOver(designer, 'Right', '-9');
  await page.getByText(/This removes the knight and \d+ tiles/).waitFor();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('1');
  await designer.keys('Enter');
  await expect.poll(() => focusOf(designer)).toBe('board');
  expect(await levelOf(designer)).toMatchObject({
    roomSize: [15, 12],
    entities: [{ speed: 4 }, { health: 15 }, { goal: true, fewestKills: 0 }],
  });
});

test('the Paste and Play from here buttons never act where the pointer left the canvas', async () => {
  await using designer = await withMaze('##....\n......\nK....G\n.....B');
  const { page } = designer;
  await designer.keys('v');
  await designer.drag([0, 0], [1, 0]);
  await designer.button('Copy').click();
  await designer.drag([2, 1], [3, 1], [3, 2], [3, 1]);
  const [{ x, y }] = await designer.locate([4, 0]);
  await page.mouse.move(x, y);
  await designer.button('Paste').click();
  await designer.drag([4, 0]);
  await designer.button('Menu').click();
  await page.getByRole('menuitem', { name: 'Paste' }).click();
  await page.getByText('Choose where to paste').waitFor();
  await expect.poll(() => focusOf(designer)).toBe('board');
  await designer.keys('ArrowLeft', 'Enter');
  expect(await rowsOf(designer)).toEqual(['##.##.', '..##..', '......', '......']);

  await designer.keys('Escape', 'b');
  await designer.button('Play from here').click();
  await page.getByText('Choose where to start').waitFor();
  await designer.drag([0, 0]);
  expect(await noticeOf(designer).textContent()).toContain('Kitty is in a hedge at 0, 0.');
});

test('a pinch only zooms, with any tool', async () => {
  await using designer = await visit({ hasTouch: true });
  await designer.command('New world');
  await designer.button('Knight').click();
  const zoomOf = async () => Number((await designer.board.getAttribute('data-camera')).split(' ')[2]);
  const toolOf = () => designer.board.getAttribute('data-tool');
  for (const key of ['0', 'f', 'i', 'e', 'o', 'w']) {
    await designer.keys(key, '0');
    const [tool, zoom] = [await toolOf(), await zoomOf()];
    await designer.pinch(key === 'w' ? [-1, 5] : [3, 6], [8, 6]);
    await expect.poll(zoomOf).toBeGreaterThan(zoom);
    expect([
      await toolOf(),
      await noticeOf(designer).count(),
      await designer.button('Undo').isDisabled(),
    ]).toEqual([tool, 0, true]);
  }
});

/** Runs in the page. How much of each part can be seen, and which parts that float lie over each other. */
function measureLayout() {
  const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
  const isReachable = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const parts = ['.rail', '.status', '.zoom', '.clearing'];
  return {
    hidden: [
      ...document.querySelectorAll(
        '.rail button, .zoom button, .top-bar > button, .inspector h2, .inspector select',
      ),
    ]
      .filter((element) => !isReachable(element))
      .map((element) => element.ariaLabel ?? element.textContent),
    overlaps: parts.flatMap((one, index) =>
      parts.slice(index + 1).flatMap((other) => (meet(boxOf(one), boxOf(other)) ? `${one} ${other}` : [])),
    ),
    cellPixels: Number(document.querySelector('.board').dataset.camera.split(' ')[2]),
  };
}

test.each([false, true])(
  'small and short screens show the level, every tool and the inspector (touch: %s)',
  async (hasTouch) => {
    await using designer = await withKnight({ hasTouch });
    await designer.button('Blue door').click();
    for (const x of [2, 4, 6, 8, 10, 12]) await designer.drag([x, 0]);
    await designer.keys('v');
    await designer.drag([8, 4]);
    await designer.verdict();
    expect(await designer.page.locator('.problem').count()).toBeGreaterThan(5);
    for (const [width, height] of [
      [1366, 650],
      [844, 390],
      [800, 600],
      [360, 640],
    ]) {
      await designer.page.setViewportSize({ width, height });
      await designer.page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      const { cellPixels, ...faults } = await designer.page.evaluate(measureLayout);
      expect({ width, ...faults }).toEqual({ width, hidden: [], overlaps: [] });
      expect(cellPixels).toBeGreaterThanOrEqual(16);
    }
    await designer.button(/^Checks/).click();
    await designer.page.locator('button.problem').first().click();
    expect(await designer.page.locator('.inspector h2').textContent()).toBe('Blue door');
  },
);

test('the editor draws its palette and its levels without what came after Safari 16.5', async () => {
  await using designer = await visit({
    before: () => {
      delete CanvasRenderingContext2D.prototype.reset;
      delete CanvasRenderingContext2D.prototype.filter;
      delete Element.prototype.checkVisibility;
      delete Object.groupBy;
      delete Map.groupBy;
      delete Promise.withResolvers;
      delete AbortSignal.any;
      delete window.requestIdleCallback;
    },
  });
  await designer.button('Levels').click();
  await designer.page.locator('.thumbnail').first().waitFor();
  const blanks = await designer.page.locator('canvas').evaluateAll(
    (all) =>
      all.filter((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return !data.some(Boolean);
      }).length,
  );
  expect(blanks).toBe(0);
});
