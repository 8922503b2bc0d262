import { expect } from 'vitest';
import { Robot } from '../robot.ts';
import { focusOf, hearsKeys, someBinding, type GuestChecks } from './guest.ts';

const scrollOf = ({ page }: Robot): Promise<number> => page.evaluate(() => scrollY);

async function swipeUp(robot: Robot): Promise<void> {
  const { x, y, width, height } = await robot.page.evaluate(
    () => host.title.tall ?? { x: 0, y: 0, ...host.title.size },
  );
  await robot.touch('Start', { x: x + width * 0.1, y: y + height * 0.6 });
  for (let step = 1; step <= 5; step++)
    await robot.touch('Move', { x: x + width * 0.1, y: y + height * (0.6 - step / 10) });
  await robot.touch('End');
  await robot.settle();
}

export const INPUT_CHECKS: GuestChecks = {
  async "leaves what is typed into the host's form alone, and does not hear it"({ site, title }) {
    await using robot = await Robot.visit(site);
    await robot.mount({ autoStart: true });
    await robot.page.focus('#before');
    await robot.page.keyboard.type('wasd pm');
    await robot.page.keyboard.press('ArrowLeft');
    await robot.page.keyboard.type('e');
    expect(await robot.page.inputValue('#before')).toBe('wasd pem');

    const keys = Object.values(title.controls.bindings).flatMap((binding) => binding.keys);
    for (const key of keys) await robot.page.keyboard.down(key);
    await robot.ticks(60);
    const withKeys = await robot.picture();
    for (const key of keys) await robot.page.keyboard.up(key);
    await robot.page.evaluate(() => host.unmount());
    await robot.mount({ autoStart: true });
    await robot.ticks(60);
    expect((await robot.picture()) === withKeys).toBe(true);
  },

  async 'lets shortcuts with Ctrl, Alt or Meta through'(guest) {
    await using robot = await Robot.visit(guest.site);
    await robot.mount();
    await robot.start();
    const code = someBinding(guest)?.code ?? 'KeyP';
    const passed = await robot.root.evaluate(
      (root, key) =>
        ['ctrlKey', 'altKey', 'metaKey'].map((modifier) =>
          root.dispatchEvent(
            new KeyboardEvent('keydown', { code: key, [modifier]: true, bubbles: true, cancelable: true }),
          ),
        ),
      code,
    );
    await robot.frames(1);
    expect(passed).toEqual([true, true, true]);
    expect(await robot.seat()).toMatchObject({ held: [] });
  },

  async 'does not scroll the page with play keys, and keeps the keyboard in full screen'(guest) {
    await using robot = await Robot.visit(guest.site);
    await robot.mount();
    await robot.start();
    for (const key of ['Space', 'ArrowDown', 'ArrowDown']) await robot.page.keyboard.press(key);
    await robot.page.waitForTimeout(200);
    expect(await scrollOf(robot)).toBe(0);
    await robot.button('Full screen').click();
    await robot.button('Leave full screen').waitFor();
    expect(await robot.phase()).toBe('playing');
    expect(await hearsKeys(guest, robot)).toBe(true);
  },

  async 'takes no focus and does not scroll when mounted below the fold'({ site }) {
    await using robot = await Robot.visit(site);
    await robot.page.evaluate(() => (document.body.className = 'far'));
    await robot.page.focus('#before');
    await robot.render({ autoStart: true });
    await robot.page.keyboard.type('hello');
    expect([await focusOf(robot), await scrollOf(robot)]).toEqual(['before', 0]);
    await robot.page.evaluate(() => scrollTo(0, 2900));
    await robot.until(async () => (await robot.phase()) === 'playing', 'it did not start once it was seen');
    expect([await focusOf(robot), await scrollOf(robot)]).toEqual(['before', 2900]);
  },

  async 'pauses on blur and lets go of its keys'(guest) {
    await using robot = await Robot.visit(guest.site);
    const binding = someBinding(guest);
    await robot.mount();
    await robot.start();
    if (binding?.button) await robot.page.keyboard.down(binding.code);
    await robot.frames(1);
    expect((await robot.seat())?.held).toEqual(binding?.button ? [binding.button] : []);
    await robot.page.focus('#before');
    expect(await robot.phase()).toBe('paused');
    await robot.start();
    await robot.frames(1);
    expect(await robot.phase()).toBe('playing');
    expect(await robot.seat()).toMatchObject({ held: [], move: { x: 0, y: 0 } });
  },

  async 'binds keys by their place, and can be remapped'(guest) {
    const binding = someBinding(guest);
    await using robot = await Robot.visit(guest.site);
    await robot.mount({ keys: { [binding?.action ?? 'pause']: 'KeyQ' } });
    await robot.start();
    // On a French keyboard, the key in Q's place is A.
    await (
      await robot.session()
    ).send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyQ', key: 'a' });
    await robot.frames(1);
    const input = await robot.page.evaluate(() => host.inputs.at(-1));
    if (!binding) expect(await robot.phase()).toBe('paused');
    else if (binding.button) expect(input?.seats[0].held).toEqual([binding.button]);
    else expect(input?.commands).toHaveLength(1);
    expect(await robot.root.locator('kbd').allTextContents()).not.toContain('Q');
  },

  async 'lets wheel and swipe pass until play starts'({ site }) {
    await using robot = await Robot.visit(site, { width: 360, touch: true });
    await robot.mount();
    await swipeUp(robot);
    await expect.poll(() => scrollOf(robot), { timeout: 3000 }).toBeGreaterThan(20);

    await using playing = await Robot.visit(site, { width: 360, touch: true });
    await playing.mount();
    await playing.root.locator('.pa-primary').tap();
    await playing.settle();
    await swipeUp(playing);
    expect([await playing.phase(), await scrollOf(playing)]).toEqual(['playing', 0]);

    await using wheeling = await Robot.visit(site);
    await wheeling.mount();
    await wheeling.root.hover();
    await wheeling.page.mouse.wheel(0, 120);
    await expect.poll(() => scrollOf(wheeling), { timeout: 3000 }).toBeGreaterThan(20);
  },

  async 'finds the pointer within a pixel under a scaled ancestor'({ site, title }) {
    await using robot = await Robot.visit(site, { width: 1000, height: 1400 });
    await robot.mount();
    await robot.start();
    for (const scale of [0.5, 1.5]) {
      await robot.page.evaluate((factor) => {
        const style = {
          width: '500px',
          padding: '13px',
          border: '7px solid',
          transformOrigin: '0 0',
          transform: `scale(${factor})`,
        };
        Object.assign(host.container.style, style);
      }, scale);
      await robot.settle();
      const canvas = await robot.root.locator('canvas').first().boundingBox();
      if (!canvas) throw new Error('There is no canvas.');
      const pixelsAUnit = Math.min(canvas.width / title.size.width, canvas.height / title.size.height);
      await robot.page.mouse.move(canvas.x + canvas.width / 2 + 40, canvas.y + canvas.height / 2 - 30);
      await robot.frames(1);
      const { x = NaN, y = NaN } = (await robot.seat())?.pointer ?? {};
      expect(Math.abs((x - title.size.width / 2) * pixelsAUnit - 40)).toBeLessThanOrEqual(1);
      expect(Math.abs((y - title.size.height / 2) * pixelsAUnit + 30)).toBeLessThanOrEqual(1);
    }
  },

  async 'is started, paused and resumed with a gamepad'({ site }) {
    await using robot = await Robot.visit(site);
    await robot.mount();
    await robot.pressPad(0);
    expect(await robot.phase()).toBe('ready');
    await robot.root.focus();
    await robot.pressPad(0);
    expect(await robot.phase()).toBe('playing');
    await robot.gamepad([], [0, 0.5, 0, 0]);
    await robot.frames(2);
    expect((await robot.seat())?.move).toEqual({ x: 0, y: 0.5 });
    await robot.pressPad(9);
    expect(await robot.phase()).toBe('paused');
    await robot.pressPad(9);
    expect(await robot.phase()).toBe('playing');
  },
};
