import { BALL, UFOS, placeOf, type State, type Ufo, type UfoKind } from '@pocket-arcade/core/space-breakout';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

type Moment = NonNullable<Review['moments']>[string];

async function fly(robot: Robot, changes: Partial<State>, ticks: number): Promise<void> {
  await robot.page.evaluate((all) => {
    Object.assign(host.state as State, all);
    host.autopilot = true;
  }, changes);
  await robot.ticks(ticks);
}

/** The climb, a few seconds after passing an altitude. */
function above(altitude: number, boosts: number): Moment {
  return { play: (robot) => fly(robot, { altitude, boosts, score: 500 * boosts, ticksToSpike: 1 }, 280) };
}

function airborne(x: number, y: number): Partial<State> {
  return { launchTicks: 0, altitude: 1300, ball: { x, y, vx: 0, vy: -6, radius: BALL.radius } };
}

/** Some ticks after the ball has met a UFO. */
function striking(kind: UfoKind, ageTicks: number, ticks: number): Moment {
  const ufo: Ufo = { kind, ageTicks, heading: 1, laneY: 134, hitsLeft: 1, reelingTicks: 0 };
  const { x, y } = placeOf(ufo);
  return {
    play: (robot) =>
      fly(robot, { ...airborne(x, y + UFOS[kind].height / 2 + BALL.radius + 4), ufos: [ufo] }, ticks),
  };
}

const CAST: [UfoKind, number, number][] = [
  ['scout', 134, 130],
  ['rustler', 196, 420],
  ['jelly', 72, 300],
  ['dart', 196, 270],
  ['mothership', 72, 1180],
];

export const review: Review = {
  quickOptions: { paddleWidth: 40 },
  busiestOptions: { startIn: 'aurora' },
  busiestTick: 717,
  showcase: {
    async play(robot) {
      await robot.page.keyboard.press('KeyD');
      await fly(robot, {}, 170);
    },
  },
  moments: {
    satellites: {
      props: {
        startIn: 'deepSpace',
        profile: { name: 'Your Name', works: [{ title: 'A project' }, { title: 'Another one' }] },
      },
      play: (robot) => fly(robot, { altitude: 15_000 }, 200),
    },
    liftOff: { play: (robot) => robot.ticks(72) },
    clouds: above(900, 1),
    aurora: above(3300, 3),
    orbit: above(7000, 6),
    moon: above(11_000, 8),
    deepSpace: above(15_000, 12),
    cast: {
      props: { startIn: 'orbit' },
      play: (robot) =>
        fly(
          robot,
          {
            ufos: CAST.map(([kind, laneY, ageTicks]) => ({
              kind,
              laneY,
              ageTicks,
              heading: 1,
              hitsLeft: 2,
              reelingTicks: 0,
            })),
            spikes: [{ x: 110, y: 290, vx: 0 }],
          },
          10,
        ),
    },
    rustled: striking('rustler', 520, 40),
    scattered: striking('jelly', 420, 22),
    flash: striking('scout', 300, 5),
    stung: {
      play: (robot) =>
        fly(robot, { ...airborne(300, 230), score: 300, spikes: [{ x: 300, y: 180, vx: 0 }] }, 10),
    },
    miss: {
      play: (robot) =>
        fly(robot, { ...airborne(0, 0), ball: { x: 560, y: 535, vx: 2, vy: 5, radius: BALL.radius } }, 30),
    },
    paused: { play: (robot) => robot.page.keyboard.press('KeyP') },
  },
};
