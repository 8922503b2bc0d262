import { expect } from 'vitest';
import { Robot } from '../robot.ts';
import type { GuestChecks } from './guest.ts';

export const TIME_CHECKS: GuestChecks = {
  async 'reaches the same state at 15, 30, 60, 120 and 144 Hz'({ site }) {
    await using robot = await Robot.visit(site, { width: 280 });
    const outcomes = new Set<string>();
    await robot.mount({ demo: true });
    // Only the rules are compared, and thousands of pictures would be slow to draw.
    await robot.page.evaluate(() => host.skimming.begin());
    for (const hz of [15, 30, 60, 120, 144]) {
      // Another namespace begins the game again.
      await robot.render({ demo: true, storageKey: String(hz) });
      await robot.frames(1, 0);
      const outcome = await robot.page.evaluate((rate) => {
        host.ticks = 0;
        host.frames(10 * rate, 1000 / rate);
        return JSON.stringify([host.ticks, host.state]);
      }, hz);
      outcomes.add(outcome);
    }
    expect([...outcomes].map((outcome) => outcome.slice(0, 5))).toEqual(['[600,']);
  },

  async 'lets only a few ticks pass over a gap of a minute'({ site }) {
    await using robot = await Robot.visit(site);
    await robot.mount();
    await robot.start();
    await robot.frames(1, 60_000);
    expect(await robot.page.evaluate(() => host.ticks)).toBe(5);
  },

  async 'asks for no frames while paused, off screen or in a hidden tab'({ site }) {
    await using robot = await Robot.visit(site);
    const situation = async (): Promise<unknown> => {
      await robot.settle();
      await robot.frames(1);
      return [await robot.phase(), (await robot.held()).frameRequests];
    };
    await robot.mount();
    await robot.page.evaluate(() => scrollTo(0, 2000));
    expect(await situation()).toEqual(['ready', 0]);
    await robot.page.evaluate(() => scrollTo(0, 0));
    await robot.settle();
    await robot.start();
    expect(await situation()).toEqual(['playing', 1]);
    await robot.page.keyboard.press('KeyP');
    expect(await situation()).toEqual(['paused', 0]);
    await robot.start();
    await robot.page.evaluate(() => scrollTo(0, 2000));
    expect(await situation()).toEqual(['paused', 0]);
    await robot.page.evaluate(() => scrollTo(0, 0));
    await robot.settle();
    await robot.start();
    expect(await situation()).toEqual(['playing', 1]);
    await robot.page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    expect(await situation()).toEqual(['paused', 0]);
  },

  async 'shows nothing later when it is unmounted while still loading'({ site }) {
    await using robot = await Robot.visit(site);
    const before = await robot.held();
    await robot.page.route('**/assets/**', async (route) => {
      await new Promise((resolve) => setTimeout(resolve, 500));
      await route.continue();
    });
    await robot.render({ autoStart: true });
    await robot.page.waitForTimeout(100);
    await robot.page.evaluate(() => host.unmount());
    await robot.page.waitForTimeout(800);
    expect(await robot.held()).toEqual(before);
    expect(robot.complaints).toEqual([]);
  },

  async 'makes no AudioContext before a gesture and one for the page after it, and wakes it when interrupted'({
    site,
  }) {
    await using robot = await Robot.visit(site, { width: 360, height: 2000 });
    await robot.render({ autoStart: true }, {});
    await robot.frames(60, 80);
    expect((await robot.held()).audioContexts).toBe(0);
    for (const root of await robot.page.locator('[data-arcade]').all()) await root.press('Enter');
    expect(await robot.page.evaluate(() => host.probes.audioContexts.length)).toBe(1);

    const resumes = await robot.page.evaluateHandle(() => {
      const calls: string[] = [];
      const resume = async (): Promise<void> => void calls.push('resume');
      Object.defineProperties(host.probes.audioContexts[0], {
        state: { value: 'interrupted' },
        resume: { value: resume },
      });
      return calls;
    });
    for (let gesture = 0; gesture < 2; gesture++) {
      await robot.page.keyboard.press('KeyJ');
      expect(await resumes.evaluate((calls) => calls.splice(0).length)).toBeGreaterThan(0);
    }
  },
};
