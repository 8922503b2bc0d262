import { expect } from 'vitest';
import { SHELL_TEXT } from '@pocket-arcade/stage';
import { axeViolations } from '../../browser/axe.ts';
import { fillTopTen } from '../full-board.ts';
import { Robot } from '../robot.ts';
import { misfitsOf } from './fit.ts';
import { eachPhase, type GuestChecks } from './guest.ts';

/** The most flashes in any second: pairs of opposite changes of a tenth in relative luminance. */
function mostFlashes(luminances: number[], framesASecond: number): number {
  const turns: number[] = [];
  let extreme = luminances[0] ?? 0;
  let direction = 0;
  for (const [frame, luminance] of luminances.entries()) {
    const change = luminance - extreme;
    if (change * direction > 0) extreme = luminance;
    else if (Math.abs(change) >= 0.1) {
      turns.push(frame);
      [extreme, direction] = [luminance, Math.sign(change)];
    }
  }
  return (
    Math.max(
      0,
      ...turns.map((first) => turns.filter((turn) => turn >= first && turn < first + framesASecond).length),
    ) / 2
  );
}

export const ACCESS_CHECKS: GuestChecks = {
  async 'has a name, instructions and its score as text, and no axe violation in any phase'(guest) {
    await using robot = await Robot.visit(guest.site, { width: 760 });
    await eachPhase(guest, robot, async (phase) => {
      expect({ phase, violations: await axeViolations(robot) }).toEqual({ phase, violations: [] });
      expect(await robot.root.locator('.pa-status').textContent()).toMatch(/^[^{}]+$/);
    });
    expect(await robot.root.getAttribute('aria-label')).toBe(guest.title.text.name);
    const instructions = await robot.root.evaluate(
      (root) =>
        (root.getRootNode() as Document).getElementById(root.getAttribute('aria-describedby') ?? '')
          ?.textContent,
    );
    expect(instructions).toBe(guest.title.text.instructions);
  },

  async 'fills 280 px and more, is no taller than the window, and is sharp at any pixel ratio, with controls of 44 px and words of 12 px that all fit'(
    guest,
  ) {
    for (const [width, height, deviceScaleFactor] of [
      [280, 900, 2.625],
      [844, 390, 1],
      [1100, 900, 1],
    ] as const) {
      await using robot = await Robot.visit(guest.site, {
        width,
        height,
        deviceScaleFactor,
        touch: width < 900,
        reducedMotion: 'reduce',
      });
      await eachPhase(guest, robot, async (phase) => {
        const faults = await robot.root.evaluate((root) => {
          const frame = root.getBoundingClientRect();
          const canvas = host.canvas() as HTMLCanvasElement;
          const isBlurred =
            Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) > 1;
          const isMisplaced = frame.width !== innerWidth || frame.height > innerHeight + 0.5;
          return [isBlurred ? ['blurred'] : [], isMisplaced ? ['not the size of the window'] : []].flat();
        });
        faults.push(...(await misfitsOf(robot)));
        expect({ width, phase, faults }).toEqual({ width, phase, faults: [] });
      });
      if (!guest.title.scoring) continue;
      await fillTopTen(robot);
      await robot.button('Top ten').click();
      await robot.root.locator('.pa-scores > :nth-child(10)').waitFor();
      expect({ width, topTen: await misfitsOf(robot) }).toEqual({ width, topTen: [] });
    }
  },

  async 'stands still under reduced motion until someone plays'({ site }) {
    await using robot = await Robot.visit(site, { reducedMotion: 'reduce' });
    for (const demo of [false, true]) {
      await robot.render({ demo });
      await robot.frames(1);
      expect(await robot.held()).toMatchObject({ frameRequests: 0 });
      expect(
        await robot.page.evaluate(
          () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
        ),
      ).toBe(0);
    }
  },

  async 'never flashes more than three times a second'({ site, review }) {
    await using robot = await Robot.visit(site, { width: 280 });
    await robot.mount({ ...review.busiestOptions, demo: true });
    const text = await robot.page.evaluate(() => {
      // Reading a picture draws it, and once is enough.
      host.skimming.begin();
      const pictures = Array.from({ length: 450 }, () => {
        host.frames(1, 1000 / 30);
        return host.pixels(8, 8);
      });
      // As text, because so many numbers are slow to pass any other way.
      return JSON.stringify(pictures);
    });
    const frames = JSON.parse(text) as number[][];
    for (const quarter of [0, 1, 2, 3]) {
      const inQuarter = (pixel: number): boolean =>
        Math.floor((pixel % 8) / 4) + 2 * Math.floor(pixel / 32) === quarter;
      const weights = [0.2126, 0.7152, 0.0722, 0];
      const luminances = frames.map((bytes) =>
        bytes.reduce(
          (sum, byte, index) =>
            sum + (inQuarter(index >> 2) ? ((weights[index % 4] ?? 0) * (byte / 255) ** 2.2) / 16 : 0),
          0,
        ),
      );
      expect(mostFlashes(luminances, 30)).toBeLessThanOrEqual(3);
    }
  },

  async "shows the host's text as text, in place of all of its own"(guest) {
    await using robot = await Robot.visit(guest.site, { width: 800 });
    const markup = '<img src="x">';
    const text = Object.fromEntries(
      Object.keys({ ...SHELL_TEXT, ...guest.title.text }).map((key) => [key, markup]),
    );
    const site = { ...guest.site, baseProps: { ...guest.site.baseProps, text } };
    await eachPhase({ ...guest, site }, new Robot(site, robot.page), async () => {
      expect(await robot.root.locator('img[src=x]').count()).toBe(0);
      const shown = await robot.root
        .locator('.pa-screen p, .pa-screen button, .pa-hints')
        .evaluateAll((elements) =>
          elements.map((element) => {
            const copy = element.cloneNode(true) as Element;
            for (const keycap of copy.querySelectorAll('kbd')) keycap.remove();
            return copy.textContent;
          }),
        );
      expect(shown.join(' ').replaceAll(markup, '')).not.toMatch(/[a-z]{2}/i);
    });
  },
};
