import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkQuest, createRandom, readQuest, stepRun, toInput } from '../../index.ts';
import { autopilot, boxOf, rules } from './index.ts';
import { draw, open } from './testbed.ts';
import { cellUnder, isFree } from '../../adventure/index.ts';

describe('in random worlds', () => {
  const things = {
    x: { kind: 'creature', species: 'knight', solid: true, follow: { speed: 3 } },
    y: { kind: 'creature', species: 'hopper', follow: { speed: 2 } },
  };
  function playable(marks) {
    const row = fc.array(fc.constantFrom(...`..........##~%cxyCH${marks}`.split('')), {
      minLength: 8,
      maxLength: 8,
    });
    const worlds = fc.array(row, { minLength: 4, maxLength: 4 }).map((cells) => {
      [cells[0][0], cells[3][7]] = ['P', 'G'];
      return draw(
        cells.map((each) => each.join('')),
        things,
        { roomSize: [4, 4], origin: [-1, -1] },
      );
    });
    return worlds.filter((level) => checkQuest(readQuest(level)).playable);
  }

  test('mashing never puts the player in a wall, and a copy of the state carries on the same', async () => {
    const property = fc.property(playable('kDrEg'), fc.nat(), (level, seed) => {
      const game = open(level);
      const random = createRandom(seed);
      const mash = () => ({
        seat: {
          move: { x: random.integer(-1, 1), y: random.integer(-1, 1) },
          pressed: [random.pick(['sword', 'dash', 'up'])],
        },
      });
      for (let turn = 0; turn < 60; turn++) {
        game.wait(12, mash());
        const { x, y, width, height } = boxOf(game.player);
        const corners = [x, x + width - 1e-6].flatMap((across) =>
          [y, y + height - 1e-6].map((down) => ({ x: across, y: down })),
        );
        expect(corners.every((corner) => isFree(game.state, cellUnder(corner)))).toBe(true);
      }
      const copy = JSON.parse(JSON.stringify(game.run));
      const input = toInput(mash());
      for (let tick = 0; tick < 30; tick++) for (const run of [copy, game.run]) stepRun(rules, run, input);
      expect(copy).toEqual(game.run);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test.each([
    ['doors', 'kkDDrE'],
    ['guards', 'ggg'],
  ])(
    'with %s, the autopilot reaches the goal with no kill just when the checks say that it can',
    async (_, marks) => {
      const property = fc.property(playable(marks), (level) => {
        const game = open(level);
        while (!game.state.ending && game.run.ticks < 2500) game.wait(1, autopilot);
        expect(game.state.ending).toBe(checkQuest(readQuest(level)).noKillRoute === 'yes' ? 'mercy' : null);
      });
      await fc.assert(property, { seed: 1, numRuns: 20 });
    },
  );
});
