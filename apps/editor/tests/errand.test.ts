// Someone makes a small adventure with nothing but what the screens show, and plays it to its end.
import { axeViolations } from '@pocket-arcade/tooling/browser/axe';
import { expect, test } from 'vitest';
import { levelOf, serveEditor } from './site.ts';

const visit = serveEditor();

/** A mouse or a finger, which counts its presses. */
function handOf(designer, isTouch) {
  const { page } = designer;
  const tally = { presses: 0, strokes: 0 };
  async function press(what) {
    const control = what.click ? what : designer.button(what);
    tally.presses += 1;
    await (isTouch ? control.tap() : control.click());
  }
  return {
    tally,
    isTouch,
    press,
    pick: (name) => press(page.getByRole('menuitem', { name })),
    async write(label, text) {
      await press(page.getByLabel(label, { exact: true }).last());
      await page.keyboard.press('Control+a');
      await page.keyboard.insertText(text);
    },
    /** Only a small screen has to choose. */
    async turnTo(pane) {
      const tab = page.getByRole('button', { name: pane, pressed: false });
      if (await tab.isVisible()) await press(tab);
    },
    async put(cell) {
      tally.presses += 1;
      await designer.stroke(await designer.locate(cell), isTouch);
    },
    async draw(...pixels) {
      tally.strokes += 1;
      await designer.stroke(await designer.locatePixels(...pixels), isTouch);
    },
  };
}

async function drawRobot({ press, write, turnTo, draw, isTouch }, designer, look) {
  const { page } = designer;
  await turnTo(/^Draw$/);
  await press('Draw a person…');
  await page.getByRole('list', { name: 'Begin from' }).waitFor();
  await look('start');
  await press('Blank');
  await press('Mirror left and right');
  await draw([7, 7], [3, 7], [3, 14], [7, 14]);
  await draw([4, 15], [4, 23], [6, 23], [6, 20], [7, 20]);
  await draw([3, 16], [2, 16], [2, 19]);
  await press('Fill');
  await press('light steel');
  await draw([6, 10]);
  await press('teal');
  await draw([6, 17]);
  await press('Pencil');
  await press('gold');
  await draw([7, 6], [7, 4]);
  await press('outline');
  await draw([5, 10], [5, 11]);
  await press('Add a frame');
  await press('red');
  await draw([7, 4]);
  await look('drawing');
  if (isTouch) {
    // Two fingers only zoom, on pixels whose colours are looked at later.
    await designer.spread(await designer.locatePixels([4, 12], [11, 12]));
    await designer.button('Zoom out').waitFor();
  }
  await turnTo('Settings');
  await write('Name', 'robot');
  await look('settings');
  await press('Done');
}

async function writeErrand({ press, pick }, { page }, look) {
  const type = (text) => page.keyboard.insertText(text);
  const branch = (number) => page.getByRole('group', { name: `Branch ${number}` });
  const inside = (group, name) => group.getByRole('button', { name, exact: true });
  const typing = (label) => page.locator(`[aria-label="${label}"]:focus`).waitFor();
  await press('Write what they say…');
  await typing('Page 1');
  await type('I left my oil at home.');
  await page.keyboard.press('Enter');
  await type('Will you <b>fetch</b> it?');
  await press('Choice');
  await type('Of course');
  await page.keyboard.press('Enter');
  await type('The gate is open.');
  await press(inside(page.getByRole('group', { name: 'Choice 1' }), 'Give'));
  await type('asked');
  await look('new-token');
  await pick(/^New secret “asked”/);
  await press('Another choice');
  await type('Not now');

  await press('If the player has…');
  await press(page.getByPlaceholder('Find a token'));
  await type('oil');
  await pick(/^New “oil”/);
  await typing('Page 1');
  await type('Ahh. No more squeaks.');
  await press(inside(branch(1), 'More'));
  await pick('End the game');
  await page.locator('.the-end input:focus').waitFor();
  await type('Well oiled');
  await look('script');

  const preview = page.getByRole('region', { name: 'Preview' });
  await inside(preview, 'oil').click();
  await inside(preview, 'Next').click();
  await preview.getByText('Will you <b>fetch</b> it?').waitFor();
  await look('preview');
  await inside(preview, 'Of course').click();
  await inside(preview, 'Next').click();
  await preview.getByText('+1 asked').waitFor();
  await press('Done');
}

async function makeErrand(hand, designer, look) {
  const { press, pick, write, turnTo, put } = hand;
  const { page } = designer;
  await press('Levels');
  await look('levels');
  await press('New world');
  await turnTo('Inspect');
  await press(page.getByLabel('Peaceful'));
  await look('world');
  await press(designer.button('World view').first());
  await put([20, 5]);
  await press('Fit the level');

  await drawRobot(hand, designer, look);
  await put([2, 6]);
  await write('Name', 'Bolt');
  await look('person');
  await writeErrand(hand, designer, look);

  await turnTo(/^Draw$/);
  await press('Tree');
  await put([15, 5]);
  await put([16, 5]);
  await put([24, 7]);
  await press('Gate');
  await put([15, 6]);
  await press('Only if…');
  await pick(/^asked/);
  await look('gate');

  await turnTo(/^Draw$/);
  await press('Doorway');
  await put([24, 6]);
  await look('doorway');
  await press('Make a room');
  await press('Oil');
  await put([7, 28]);
  await look('interior');
}

/** Walks for so many cells at least, or until something is in the way. */
async function walk({ page }, key, cells) {
  await page.keyboard.down(key);
  await page.evaluate(async (frames) => {
    while (frames-- > 0) await new Promise(requestAnimationFrame);
  }, 3 * cells);
  await page.keyboard.up(key);
}

/** Presses the button that talks, and waits for longer than a choice is safe from a hasty press. */
async function talk(designer, presses) {
  for (let press = 0; press < presses; press++) {
    await designer.keys('Space');
    await walk(designer, 'Shift', 2);
  }
}

async function playErrand(designer) {
  const { page } = designer;
  await page.locator('[data-phase=playing]').waitFor();
  await designer.hurry();
  await walk(designer, 'ArrowLeft', 1);
  await talk(designer, 4);
  for (const [key, cells] of [
    ['ArrowRight', 22],
    ['ArrowUp', 7],
    ['ArrowDown', 8],
    ['ArrowLeft', 22],
  ])
    await walk(designer, key, cells);
  await talk(designer, 2);
  await page.locator('[data-phase=ended]').getByText('Well oiled').first().waitFor();
}

test.each([
  ['a mouse', { width: 1280, height: 800 }, 45],
  ['a finger', { width: 360, height: 640 }, 50],
])(
  'an errand of three rooms, with a drawn character, is made with %s',
  async (name, viewport, mostPresses) => {
    const isTouch = name === 'a finger';
    await using designer = await visit({
      viewport,
      hasTouch: isTouch,
      isMobile: isTouch,
      colorScheme: isTouch ? 'dark' : 'light',
    });
    const { page } = designer;
    const hand = handOf(designer, isTouch);
    async function look(screen) {
      await designer.shot(`errand-${viewport.width}-${screen}`);
      if (!(isTouch ? ['preview'] : ['drawing', 'gate']).includes(screen)) return;
      expect
        .soft({ screen, violations: await axeViolations(designer, 'html') })
        .toEqual({ screen, violations: [] });
    }
    await makeErrand(hand, designer, look);
    expect(hand.tally.presses).toBeLessThanOrEqual(mostPresses);

    expect(await designer.verdict()).toBe('All good');
    await hand.turnTo(/^Checks/);
    await hand.press(/^A way to the end/);
    await hand.press('Fit the level');
    expect((await page.locator('.step').allTextContents()).join()).toMatch(/Bolt.*Of course.*oil.*Bolt/);
    await look('steps');
    const level = await levelOf(designer);
    const [{ inks, frames }] = level.art;
    expect(frames.map((rows) => [rows[4][8], rows[12][11], rows[22][10]].map((mark) => inks[mark]))).toEqual([
      ['#ffcf5c', '#d9e4f2', '#35a0a0'],
      ['#d63c4f', '#d9e4f2', '#35a0a0'],
    ]);
    expect(level).toMatchObject({
      version: 2,
      rooms: [{}, {}, { area: 'house' }],
      tokens: [{ name: 'asked', secret: true }, { name: 'oil' }],
      entities: expect.arrayContaining([expect.objectContaining({ name: 'Bolt', look: 'robot' })]),
    });
    if (isTouch) return;
    // Drawing is what takes the time.
    await page.setViewportSize({ width: 480, height: 420 });
    await hand.press('Play');
    await playErrand(designer);
    await look('end');
  },
);
