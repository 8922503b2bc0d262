import type { Driver, Rules, Scoring, Types } from '@pocket-arcade/core';
import { play } from '../test-kit/bots.ts';
import { fillTopTen } from '../test-kit/full-board.ts';
import { PROFILES } from '../test-kit/profiles.ts';
import type { Moment, Review } from '../test-kit/review.ts';
import type { Robot } from '../test-kit/robot.ts';

export interface Playable {
  rules: Rules<Types>;
  autopilot: Driver<Types>;
  scoring?: Scoring<Types>;
}

/** A few ticks after the end of the two seconds in which the most happens. */
export function busiestTick({ rules, autopilot }: Playable, review: Review): number {
  if (review.busiestTick) return review.busiestTick;
  const { events, ticks } = play(rules, autopilot, { seed: 1, ticks: 7200, options: review.busiestOptions });
  const times = events.map(({ tick }) => tick).filter((tick) => tick < ticks - 60);
  let busiest = { tick: 600, count: 0 };
  let first = 0;
  for (const [index, tick] of times.entries()) {
    while ((times[first] ?? tick) <= tick - 120) first += 1;
    if (index - first >= busiest.count) busiest = { tick, count: index - first };
  }
  return busiest.tick + 4;
}

/** On a phone a game is started by a tap, so that it shows its touch controls. */
export async function begin(robot: Robot): Promise<void> {
  if (await robot.page.evaluate(() => navigator.maxTouchPoints === 0)) return robot.start();
  await robot.root.locator('.pa-primary').first().tap();
  await robot.frames(1, 0);
}

/** The rules hear only the autopilot, but the shell has to see a person act before it takes a lesson away. */
async function touchOnce(robot: Robot): Promise<void> {
  const { width, height } = await robot.page.evaluate(() => host.title.size);
  const { x, y } = await robot.locate({ x: width / 2, y: height / 2 });
  const pointerType = await robot.page.evaluate(() => (navigator.maxTouchPoints > 0 ? 'touch' : 'mouse'));
  for (const type of ['pointerdown', 'pointerup'])
    await robot.root.locator('.pa-picture').dispatchEvent(type, { pointerType, clientX: x, clientY: y });
}

/** Starts a game, and lets the autopilot play it as the person for some ticks. */
export async function playTo(robot: Robot, props: object, ticks: number): Promise<void> {
  await robot.mount({ ...props });
  await begin(robot);
  await robot.page.evaluate(() => Object.assign(host, { autopilot: true, hurry: 32 }));
  await touchOnce(robot);
  // The last stretch is played tick by tick, for the sake of trails and particles.
  const hurried = Math.max(0, Math.floor(ticks / 32) - 4);
  await robot.ticks(hurried);
  await robot.page.evaluate(() => (host.hurry = 1));
  await robot.ticks(ticks - 32 * hurried);
}

/** Each takes a newly opened page to something that is worth a picture. */
export type Moments = Record<string, (robot: Robot) => Promise<void>>;

function staged(moment: Moment | undefined, props: object = {}): Moments[string] {
  return async (robot) => {
    await robot.mount({ ...moment?.props, ...props });
    await begin(robot);
    await moment?.play(robot);
  };
}

/** What every visitor sees. */
export function mainMomentsOf(game: Playable, review: Review): Moments {
  const ends = !game.rules.endless;
  async function end(robot: Robot): Promise<void> {
    await playTo(robot, { ...review.quickOptions }, ends ? 0 : 3600);
    if (!ends) return;
    await robot.finish();
    await robot.ticks(120);
  }
  async function topTen(robot: Robot): Promise<void> {
    await robot.mount();
    await fillTopTen(robot);
    await robot.button('Top ten').click();
    await robot.root.locator('.pa-board').waitFor();
  }
  return {
    start: (robot) => robot.mount().then(() => robot.ticks(20)),
    lesson: staged({ play: (robot) => robot.ticks(30) }),
    play: (robot) => playTo(robot, {}, 300),
    end,
    ...(game.scoring && { 'top-ten': topTen }),
  };
}

export function momentsOf(game: Playable, review: Review): Moments {
  const main = mainMomentsOf(game, review);
  const own = Object.entries(review.moments ?? {}).map(([name, moment]) => [name, staged(moment)] as const);
  return {
    ...main,
    busy: (robot) => playTo(robot, review.busiestOptions ?? {}, busiestTick(game, review)),
    async narrow(robot) {
      await robot.page.setViewportSize({ width: 280, height: 1000 });
      await main[game.rules.endless ? 'start' : 'end']?.(robot);
    },
    ...Object.fromEntries(own),
  };
}

/** Where a profile shows, for a page whose games are given one. */
export function ownerMomentsOf(game: Playable, review: Review): Moments {
  const { start, end } = mainMomentsOf(game, review);
  async function list(robot: Robot): Promise<void> {
    await robot.mount();
    await robot.button('All works').click();
  }
  async function card(robot: Robot): Promise<void> {
    await list(robot);
    for (const work of (await robot.root.locator('.pa-work').all()).slice(0, 1)) await work.press('Enter');
  }
  return { ...(start && end && { start, showcase: staged(review.showcase), end }), list, card };
}

/** Where most of a game's words are. */
export function languageMomentsOf(game: Playable, review: Review): Moments {
  async function works(robot: Robot): Promise<void> {
    await robot.mount({ profile: PROFILES.three });
    await robot.button('All works').click();
    await robot.root.locator('.pa-work').first().press('Enter');
  }
  return { ...mainMomentsOf(game, review), works };
}

/** The title's showcase, with each of the awkward profiles. */
export function showcasesOf(review: Review): Moments {
  return Object.fromEntries(
    Object.entries(PROFILES).map(([name, profile]) => [name, staged(review.showcase, { profile })]),
  );
}
