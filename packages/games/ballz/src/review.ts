import type { State } from '@pocket-arcade/core/ballz';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

/** Sets up a board from late in a run, whose lowest blocks are in a row. */
async function arrange(robot: Robot, lowestRow: number): Promise<void> {
  await robot.ticks(1);
  await robot.page.evaluate((lowest) => {
    const cells = Array.from({ length: 7 * lowest }, (_, at) => ({
      column: at % 7,
      row: 1 + Math.floor(at / 7),
    }));
    const blocks = cells
      .filter(({ column, row }) => (column * 5 + row * row * 3) % 7 < 4 - row / 3)
      .map((cell) => ({ ...cell, strength: Math.ceil((58 + 5 * cell.column) / cell.row ** 1.3) }));
    Object.assign(host.state as State, {
      blocks,
      rings: [{ column: 3, row: 1 }],
      balls: 28,
      turn: 31,
      launchX: 140,
    });
  }, lowestRow);
}

export const review: Review = {
  quickOptions: { difficulty: 'hard' },
  busiestOptions: { startingBalls: 1000, difficulty: 'hard' },
  showcase: {
    async play(robot) {
      await arrange(robot, 5);
      await robot.page.evaluate(() => ((host.state as State).turn = 25));
      await robot.ticks(10);
    },
  },
  moments: {
    first: { play: (robot) => robot.ticks(10) },
    pull: {
      async play(robot) {
        await arrange(robot, 7);
        await robot.moveMouse({ x: 300, y: 700 });
        await robot.page.mouse.down();
        await robot.moveMouse({ x: 240, y: 790 });
        await robot.ticks(30);
      },
    },
    clear: {
      props: { theme: { background: '#faf6ec', ink: '#22252b', accent: '#0b6e63' } },
      async play(robot) {
        await robot.ticks(1);
        await robot.page.evaluate(
          () => ((host.state as State).blocks = [{ column: 3, row: 6, strength: 1 }]),
        );
        await robot.page.keyboard.press('Space');
        await robot.ticks(26);
      },
    },
    gamepad: {
      async play(robot) {
        await robot.gamepad([2], [-1, 0, 0, 0]);
        await robot.ticks(30);
      },
    },
    short: { props: { style: { height: 380 } }, play: (robot) => robot.ticks(10) },
    saved: {
      async play(robot) {
        await arrange(robot, 5);
        await robot.page.keyboard.press('Space');
        await robot.ticks(5);
        await robot.page.keyboard.press('KeyP');
        await robot.button('Start screen').click();
        await robot.ticks(1);
      },
    },
    paused: {
      async play(robot) {
        await arrange(robot, 5);
        await robot.ticks(1);
        await robot.page.keyboard.press('KeyP');
      },
    },
    loss: {
      async play(robot) {
        await arrange(robot, 7);
        for (const key of ['Space', 'KeyR']) {
          await robot.page.keyboard.press(key);
          await robot.ticks(key === 'Space' ? 10 : 32);
        }
      },
    },
    volley: {
      async play(robot) {
        await arrange(robot, 6);
        await robot.page.evaluate(() => ((host.state as State).aimDegrees = 52));
        await robot.page.keyboard.press('Space');
        await robot.ticks(128);
      },
    },
  },
};
