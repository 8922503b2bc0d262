// A title's screens may trap Tab, its view may change the state, and its styles may lean on the host's.
import { playBack, record } from '@pocket-arcade/core';
import { expect } from 'vitest';
import { FIVE_TICKS, Robot } from '../robot.ts';
import { eachPhase, focusOf, hearsKeys, type GuestChecks } from './guest.ts';

export const OWN_PART_CHECKS: GuestChecks = {
  async 'is reached by Tab, started by Enter and left by Tab'(guest) {
    await using robot = await Robot.visit(guest.site);
    await robot.mount();
    await robot.page.focus('#before');
    await robot.page.keyboard.press('Tab');
    await robot.page.keyboard.press('Enter');
    expect(await robot.phase()).toBe('playing');
    expect(await hearsKeys(guest, robot)).toBe(true);
    for (let presses = 0; presses < 80 && (await focusOf(robot)) !== 'after'; presses++)
      await robot.page.keyboard.press('Tab');
    expect(await focusOf(robot)).toBe('after');
  },

  async 'plays a replay from Node to the same state'({ site, title }) {
    const replay = record(title.rules, title.autopilot, { seed: 4, ticks: 3600 });
    await using robot = await Robot.visit(site, { width: 280 });
    await robot.mount({ replay, speed: 32 });
    await robot.frames(24, FIVE_TICKS);
    expect(await robot.phase()).toBe('ended');
    expect(await robot.state()).toEqual(JSON.parse(JSON.stringify(playBack(title.rules, replay).state)));
  },

  async "has the same geometry beside a host's CSS reset"(guest) {
    for (const width of [320, 800]) {
      await using robot = await Robot.visit(guest.site, { width, reducedMotion: 'reduce' });
      await robot.page.addStyleTag({ url: '/reset.css' });
      const geometry = (reset: boolean): Promise<string[]> =>
        robot.root.evaluate((root, enabled) => {
          (document.styleSheets[1] as CSSStyleSheet).disabled = !enabled;
          const origin = root.getBoundingClientRect();
          return [root, ...root.querySelectorAll('.pa-stage *, .pa-bar *')].map((element) => {
            const box = element.getBoundingClientRect();
            const sides = box.width > 0 ? [box.x - origin.x, box.y - origin.y, box.width, box.height] : [];
            return `${element.localName} ${sides.map(Math.round).join()}`;
          });
        }, reset);
      await eachPhase(guest, robot, async () => expect(await geometry(true)).toEqual(await geometry(false)));
    }
  },
};
