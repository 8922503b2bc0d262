import { readFile } from 'node:fs/promises';
import { TOOLS, slotOf, soilOf, stageOf, type State, type Tool } from '@pocket-arcade/core/zen-garden';
import { inviteGuest, type Robot } from '@pocket-arcade/tooling/test-kit';
import { describe, expect, test } from 'vitest';
import { TALL, bedOf, middleOf } from './scene/plans.ts';

const guest = inviteGuest(import.meta.dirname);
/** At this speed a frame holds eight ticks. */
const BARE = { garden: 'bare', speed: 8 };
const WIDE = { width: 480 };
const PHONE = { width: 360, touch: true };

const packetOf = (tool: Tool) => ({ x: slotOf(tool).x + 20, y: 198 });
const tallPacketOf = (tool: Tool) => middleOf(TALL.slotOf(tool));
const target = ({ root }: Pick<Robot, 'root'>, id: string) => root.locator(`[data-target=${id}]`);

async function pass(robot: Robot, ticks: number) {
  await robot.frames(Math.ceil(ticks / 40), 5000 / 60);
  await robot.settle();
}

async function begin(robot: Robot, props: object = BARE) {
  await robot.mount({ ...props });
  await robot.start();
  await robot.settle();
}

async function sow(robot: Robot, tool: Tool, planter: number, root = robot.root) {
  await target({ root }, tool).click();
  await robot.frames(1);
  await target({ root }, `planter-${planter}`).click();
  await robot.frames(2);
}

async function plantsOf(robot: Robot) {
  const { plants } = await robot.state<State>();
  return plants.flatMap((plant, index) => (plant ? `${index + 1} ${plant.species} ${stageOf(plant)}` : []));
}

async function reload(robot: Robot, props: object = BARE) {
  await robot.page.reload();
  await robot.mount({ ...props });
}

describe('tending', () => {
  test('a seed is dragged, watered to full bloom by mouse, and the garden is whole after a reload', async () => {
    await using robot = await guest.visit(WIDE);
    await begin(robot);
    await robot.moveMouse(packetOf('wisteria'));
    await robot.page.mouse.down();
    await robot.moveMouse(soilOf(2));
    await robot.page.mouse.up();
    await robot.frames(1);
    await sow(robot, 'iris', 5);
    await target(robot, 'planter-5').click();
    await pass(robot, 160);
    await robot.moveMouse(soilOf(2));
    await robot.page.mouse.down();
    await pass(robot, 440);
    await robot.page.mouse.up();
    expect((await robot.log()).events).toContainEqual({ type: 'bloom', planter: 2, species: 'wisteria' });
    expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(0);
    const { plants } = await robot.state<State>();

    await reload(robot);
    expect(await plantsOf(robot)).toEqual(['3 wisteria 5', '5 iris 1']);
    expect((await robot.state<State>()).plants).toEqual(plants);
  });

  test('on a phone a seed goes by a drag or by two taps, a tap waters, and no target is under 44 px', async () => {
    await using robot = await guest.visit(PHONE);
    await robot.mount(BARE);
    const hint = () => robot.root.locator('.hint').textContent();
    await robot.button('Play').tap();
    await robot.rest();
    expect(await hint()).toBe('Tap a seed packet');
    for (const tool of TOOLS) {
      const { x, y } = await robot.locate(tallPacketOf(tool));
      await robot.page.touchscreen.tap(x, y);
      await robot.frames(1);
      expect((await robot.state<State>()).hand.tool).toBe(tool);
    }
    await robot.touch('Start', tallPacketOf('lotus'));
    await robot.touch('Move', { x: 100, y: 150 });
    await robot.touch('Move', middleOf(bedOf(3)));
    await robot.touch('End');
    await pass(robot, 40);
    for (const id of ['maple', 'planter-1', 'planter-1', 'planter-1']) {
      await target(robot, id).tap();
      await robot.frames(1);
    }
    await pass(robot, 280);
    expect(await plantsOf(robot)).toEqual(['1 maple 2', '4 lotus 0']);
    for (const id of ['trowel', 'planter-4', 'stone']) {
      await target(robot, id).tap();
      await robot.frames(1);
    }
    await pass(robot, 600);
    expect(await plantsOf(robot)).toEqual(['1 maple 2']);
    expect(await hint()).toBe('Kiku is your friend');
    const sides = await robot.root
      .locator('.pa-target')
      .evaluateAll((all) => all.flatMap((each) => [each.clientWidth, each.clientHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  });

  const PAD_BUTTONS: Record<string, number> = {
    Enter: 0,
    KeyU: 3,
    ArrowUp: 12,
    ArrowDown: 13,
    ArrowLeft: 14,
    ArrowRight: 15,
  };
  test.each(['keyboard', 'gamepad'])(
    'a %s alone plants, waters, befriends and uproots, and each step is labelled',
    async (device) => {
      await using robot = await guest.visit(WIDE);
      const press = (key: string) =>
        device === 'keyboard' ? robot.page.keyboard.press(key) : robot.pressPad(PAD_BUTTONS[key] ?? NaN);
      await robot.mount(BARE);
      await robot.root.focus();
      await press('Enter');
      await pass(robot, 1);
      const labels: (string | null)[] = [];
      async function choose(...arrows: string[]) {
        for (const arrow of arrows) await press(`Arrow${arrow}`);
        labels.push(await robot.root.locator(':focus').getAttribute('aria-label'));
        await press('Enter');
        await pass(robot, 160);
      }
      await choose('Right', 'Right', 'Right', 'Right');
      await choose('Up');
      await choose();
      expect(await plantsOf(robot)).toEqual(['3 chrysanthemum 1']);
      await choose('Up');
      await pass(robot, 480);
      expect((await robot.state<State>()).friends).toEqual(['kiku']);
      await press('KeyU');
      await pass(robot, 1);
      await choose('Down');
      expect(await plantsOf(robot)).toEqual([]);
      expect(labels).toEqual([
        'Chrysanthemum seed',
        'Plant in planter 3',
        'Water the chrysanthemum: stage 0 of 5',
        'Wait for a butterfly',
        'Uproot the chrysanthemum',
      ]);
    },
  );

  test('the arrow keys reach every target', async () => {
    await using robot = await guest.visit(WIDE);
    await begin(robot);
    const reached = new Set<string | null>();
    const route = [...Array(8).fill('Right'), 'Up', ...Array(5).fill('Left'), 'Up'];
    for (const arrow of route) {
      await robot.page.keyboard.press(`Arrow${arrow}`);
      reached.add(await robot.root.locator(':focus').getAttribute('data-target'));
    }
    const all = await robot.root
      .locator('.pa-target')
      .evaluateAll((targets) => targets.map(({ dataset }) => dataset['target']));
    expect(reached).toEqual(new Set(all));
  });
});

describe('saves', () => {
  test('two tabs add to one garden, and reloading the one that is behind costs nothing', async () => {
    await using first = await guest.visit(WIDE);
    const second = await guest.visit({ beside: first });
    await begin(first);
    await begin(second);
    await sow(first, 'iris', 1);
    await pass(first, 80);
    await second.until(
      async () => (await pass(second, 80), (await plantsOf(second)).length > 0),
      'the second tab never caught up',
    );
    await sow(second, 'lotus', 2);
    await pass(second, 80);
    await first.page.waitForFunction(() => Object.values(localStorage).join().includes('lotus'), null, {
      polling: 20,
    });
    await reload(first);
    expect(await plantsOf(first)).toEqual(['1 iris 0', '2 lotus 0']);
  });

  test('two instances add to one garden, and a third with its own storageKey keeps apart', async () => {
    await using robot = await guest.visit(WIDE);
    await robot.render(BARE, BARE, { ...BARE, storageKey: 'other' });
    for (const [planter, [index, tool]] of (
      [
        [0, 'iris'],
        [1, 'lotus'],
        [2, 'bamboo'],
        [0, 'maple'],
      ] as const
    ).entries()) {
      const root = robot.page.locator('[data-arcade]').nth(index);
      await root.locator('.pa-primary').click();
      await robot.rest();
      await sow(robot, tool, planter + 1, root);
    }
    await reload(robot);
    expect(await plantsOf(robot)).toEqual(['1 iris 0', '2 lotus 0', '4 maple 0']);
  });

  test("another hour, a garden in bloom and a demo all leave the visitor's garden as it was", async () => {
    await using robot = await guest.visit(WIDE);
    await begin(robot, {});
    await sow(robot, 'lotus', 1);
    await begin(robot, { garden: 'blooming' });
    await sow(robot, 'trowel', 1);
    expect(await plantsOf(robot)).toHaveLength(5);
    await robot.render({ demo: true, speed: 8 });
    await pass(robot, 400);
    await reload(robot, { hour: 23 });
    expect(await plantsOf(robot)).toEqual(['1 lotus 0', '2 iris 5', '6 maple 5']);
  });

  test("a later release's save is left as it is, and a damaged one does not cost the garden in play", async () => {
    await using robot = await guest.visit(WIDE);
    const key = 'pocket-arcade:default:zen-garden:save:bare';
    const store = (text: string) =>
      robot.page.evaluate(([name = '', value = '']) => localStorage.setItem(name, value), [key, text]);
    await begin(robot);
    await sow(robot, 'lotus', 1);
    await store('{"version":1,"data":{"plants":[{"spec');
    await pass(robot, 160);
    await reload(robot);
    expect(await plantsOf(robot)).toEqual(['1 lotus 0']);

    const later = '{"version":2,"data":"moss"}';
    await store(later);
    await robot.start();
    await sow(robot, 'iris', 2);
    await reload(robot);
    expect(await robot.page.evaluate((name) => localStorage.getItem(name), key)).toBe(later);
  });
});

describe('the picture', () => {
  test("follows the visitor's clock into the night, unless the host fixes the hour", async () => {
    await using robot = await guest.visit({ ...WIDE, reducedMotion: 'reduce' });
    async function skyAt(hour: number) {
      await robot.page.evaluate((time) => (host.probes.date = time), new Date(2030, 5, 15, hour).getTime());
      const [red = 0, , blue = 0] = await robot.page.evaluate(() => host.pixels(8, 8).slice(4 * 11));
      return { red, blue };
    }
    await begin(robot);
    const [noon, sunset, night] = [await skyAt(12), await skyAt(18), await skyAt(23)];
    expect(noon.blue).toBeGreaterThan(noon.red);
    expect(sunset.red).toBeGreaterThan(sunset.blue);
    expect(night.red).toBeLessThan(noon.red / 2);
    await begin(robot, { ...BARE, hour: 12 });
    expect(await skyAt(23)).toEqual(noon);
  });

  test('fills a wide page with square pixels, and is saved as a PNG of the same', async () => {
    await using robot = await guest.visit({ width: 1280, height: 1100 });
    await begin(robot, { garden: 'blooming' });
    const [download] = await Promise.all([
      robot.page.waitForEvent('download'),
      robot.button('Save a picture').click(),
    ]);
    const saved = await robot.page.evaluate(
      async (base64) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context?.drawImage(image, 0, 0);
        const row = [
          ...new Uint32Array(context?.getImageData(0, 560, image.width, 1).data.buffer ?? new ArrayBuffer(0)),
        ];
        return {
          width: image.width,
          colours: new Set(row).size,
          square: row.every((colour, x) => colour === row[x - (x % 4)]),
        };
      },
      await readFile(await download.path(), 'base64'),
    );
    expect(download.suggestedFilename()).toBe('zen-garden.png');
    expect(saved).toMatchObject({ width: 1280, square: true });
    expect(saved.colours).toBeGreaterThan(10);
    expect(robot.complaints).toEqual([]);
  });

  test('colours no sprite and reads no pixel in a frame, even in a full garden with water pouring', async () => {
    await using robot = await guest.visit(WIDE);
    await begin(robot, { garden: 'blooming', hour: 22, speed: 8 });
    await target(robot, 'planter-3').click();
    await robot.page.mouse.down();
    await robot.frames(60);
    const calls = await robot.page.evaluate(() => {
      const counts = { drawImage: 0, putImageData: 0, getImageData: 0 };
      for (const name of ['drawImage', 'putImageData', 'getImageData'] as const)
        CanvasRenderingContext2D.prototype[name] = (() => void (counts[name] += 1)) as never;
      host.frames(1);
      return counts;
    });
    expect((await robot.state<State>()).drops.length).toBeGreaterThan(5);
    expect(calls).toMatchObject({ putImageData: 0, getImageData: 0 });
    expect(calls.drawImage).toBeLessThan(150);
  });
});
