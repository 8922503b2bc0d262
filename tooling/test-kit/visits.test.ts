// What makes visits cheap must not show in them.
import { expect, test } from 'vitest';
import { inviteGuest } from './suite.ts';

const guest = inviteGuest(`${import.meta.dirname}/sample/lamps/src`);

const surroundings = ({ page }) =>
  page.evaluate(() => ({
    stored: localStorage.length + sessionStorage.length,
    size: [innerWidth, innerHeight],
    isStill: matchMedia('(prefers-reduced-motion: reduce)').matches,
    opener,
  }));

test("a visit inherits a process and nothing else, and shares no storage with another's", async () => {
  const fresh = { stored: 0, size: [640, 900], isStill: false, opener: null };
  const first = await guest.visit({ width: 300, height: 400, reducedMotion: 'reduce' });
  await first.page.evaluate(() => {
    localStorage.early = sessionStorage.early = 1;
    addEventListener('pagehide', () => (localStorage.late = 1));
  });
  await using other = await guest.visit();
  expect(await surroundings(other)).toEqual(fresh);
  await first[Symbol.asyncDispose]();
  await using next = await guest.visit();
  expect([next.context === first.context, await surroundings(next)]).toEqual([true, fresh]);
});

test.each([
  ['a few frames and the last', undefined, [30, 60, 72]],
  [
    'every frame for a script that may count them',
    () => {},
    [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 71, 72],
  ],
])('ticks draw %s', async (_, before, ticks) => {
  await using robot = await guest.visit({ before });
  await robot.mount();
  await robot.start();
  const drawn = await robot.page.evaluateHandle(() => {
    const at = [];
    host.canvas().getContext('2d').clearRect = () => at.push(host.ticks);
    return at;
  });
  await robot.ticks(72);
  expect(await drawn.jsonValue()).toEqual(ticks);
});
