import { standardLegend, type QuestFile } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/mercy-quest';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

/** More than the world has, so that every ghost follows. */
const EVERY_KILL = 999;

/** A short walk with friends on the way. Unlike a run that `startEnding` opens, it is scored. */
const SHORT_WALK: QuestFile = {
  format: 'pocket-arcade/quest',
  version: 1,
  name: 'Short walk',
  roomSize: [16, 12],
  legend: standardLegend(),
  rooms: [
    {
      at: [0, 0],
      name: 'The Green',
      area: 'meadow',
      rows: ['T'.repeat(16), ...Array<string>(10).fill(`T${'.'.repeat(14)}T`), 'T'.repeat(16)],
    },
  ],
  entities: [
    { id: 'hero', kind: 'player', room: [0, 0], at: [2, 6] },
    {
      id: 'bun',
      kind: 'creature',
      room: [0, 0],
      at: [7, 4],
      species: 'slime',
      damage: 0,
      message: 'Supper?',
    },
    { id: 'bell', kind: 'goal', room: [0, 0], at: [13, 6] },
  ],
};

/** Lets the autopilot play until something in the player's room is well into a signal. */
async function untilSignal(robot: Robot, kind: string): Promise<void> {
  await robot.page.evaluate((wanted) => {
    const isSignalling = (): boolean =>
      (host.state as State).actors.some(
        (actor) => actor.kind === wanted && actor.state?.mode === 'signal' && actor.state.ticks > 15,
      );
    host.autopilot = true;
    for (let frame = 0; frame < 300 && !isSignalling(); frame++) host.frames(1, 5000 / 60);
  }, kind);
}

/** Stands the player beside the nearest creature, which has one blow left in it, and swings. */
async function strike(robot: Robot, ticks: number): Promise<void> {
  await robot.page.evaluate(() => {
    const { player, actors, camera } = host.state as State;
    const victim = actors.find(({ health, transform: { x, y } }) => health && x > camera.x && y > camera.y);
    if (!victim?.health) return;
    victim.health.now = 1;
    Object.assign(player.transform, { x: victim.transform.x - 18, y: victim.transform.y, facing: 'right' });
  });
  await robot.page.keyboard.press('Space');
  await robot.ticks(ticks);
}

async function stroll(robot: Robot, ticks: number): Promise<void> {
  await robot.page.evaluate(() => (host.autopilot = true));
  await robot.ticks(ticks);
  await robot.page.evaluate(() => (host.autopilot = false));
}

function endingMoment(startEnding: string): NonNullable<Review['moments']>[string] {
  return { props: { startEnding }, play: (robot) => robot.finish().then(() => robot.ticks(10)) };
}

export const review: Review = {
  quickOptions: { level: SHORT_WALK },
  busiestOptions: { startKills: EVERY_KILL },
  busiestTick: 300,
  showcase: { play: (robot) => stroll(robot, 45) },
  moments: {
    ownWorld: { props: { level: SHORT_WALK }, play: (robot) => robot.ticks(20) },
    intro: { play: (robot) => robot.ticks(20) },
    shock: { props: { startRoom: 'Sleepy Lane' }, play: (robot) => strike(robot, 8) },
    pool: { props: { startRoom: 'Sleepy Lane' }, play: (robot) => strike(robot, 130) },
    marsh: { props: { startRoom: 'The Boardwalk' }, play: (robot) => untilSignal(robot, 'creature') },
    keep: { props: { startRoom: 'Drill Yard' }, play: (robot) => untilSignal(robot, 'creature') },
    library: { props: { startRoom: 'The Library' }, play: (robot) => robot.ticks(20) },
    haunted: { props: { startRoom: 'Lantern Isle', startKills: 14 }, play: (robot) => robot.ticks(310) },
    boss: {
      props: { startRoom: 'The Chapel', startKills: EVERY_KILL },
      play: async (robot) => {
        await robot.page.keyboard.down('KeyD');
        await robot.ticks(60);
        await robot.page.keyboard.up('KeyD');
        await robot.ticks(210);
      },
    },
    regret: endingMoment('regret'),
    silence: endingMoment('silence'),
    reckoning: endingMoment('reckoning'),
  },
};
