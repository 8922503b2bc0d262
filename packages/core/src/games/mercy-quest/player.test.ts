import { describe, expect, test } from 'vitest';
import { distance } from '../../index.ts';
import { CELL, PLAYER, rules } from './index.ts';
import { creature, draw, field, open } from './testbed.ts';
import { DASH } from '../../adventure/index.ts';
import { cellUnder } from '../../adventure/index.ts';

describe('the player', () => {
  test("walks at the level's speed, in 64ths of a cell a tick, and no faster on a diagonal", () => {
    const game = open(draw(field('P.........'), { P: { kind: 'player', speed: 3, health: 14 } }));
    game.walk(64, 1);
    expect(game.player.transform.x).toBe(3.5 * CELL);
    game.walk(1, 1, 1);
    expect(distance(game.player.transform, game.player.transform.before)).toBeCloseTo(0.75);
    expect(rules.snapshot(game.state)).toMatchObject({ health: 14, mostHealth: 14 });
  });

  test.each(['P.#..', 'P.~..', 'P.D..', 'P.g..', 'P.'])(
    'is stopped in %s, even at top speed or in a dash',
    (row) => {
      const game = open(draw([row], { P: { kind: 'player', speed: 64 } }));
      game.wait(120, { seat: { move: { x: 1, y: 0 }, pressed: ['dash'] } });
      expect(game.column()).toBe(1);
    },
  );

  test('is stopped by a wall that lies over a floor tile', () => {
    const level = draw(['P...']);
    level.rooms[0] = { at: [0, 0], rows: ['::::'], layers: [['..#.']] };
    const game = open(level);
    game.walk(60, 1);
    expect(game.column()).toBe(1);
  });

  test('is eased into a gap that they nearly miss', () => {
    const game = open(draw(['..#..', 'P....', '..#..']));
    game.walk(6, 0, 1);
    game.walk(70, 1);
    expect(game.column()).toBe(4);
  });

  test('swings in an arc of three frames, from one side through straight ahead to the other', () => {
    const game = open(draw(field('.P...')));
    game.walk(1, 1);
    game.press('sword');
    const arc = new Map();
    for (; game.all('sword').length > 0; game.wait(1)) {
      const [{ animation, transform }] = game.all('sword');
      expect(transform.x).toBeGreaterThan(game.player.transform.x);
      arc.set(animation.frame, Math.sign(Math.round(transform.y - game.player.transform.y)) + 0);
    }
    expect([...arc].flat()).toEqual([0, -1, 1, 0, 2, 1]);
  });

  test('dashes over two cells, and must get their breath before the next', () => {
    const game = open(draw(['P.........']));
    game.wait(DASH.ticks, { seat: { move: { x: 1, y: 0 }, pressed: ['dash'] } });
    expect(game.player.transform.x - CELL / 2).toBeGreaterThan(2 * CELL);
    game.wait(DASH.windedTicks - 1, { seat: { pressed: ['dash'] } });
    expect(game.told('dash')).toHaveLength(1);
    game.until('dash', { seat: { pressed: ['dash'] } });
  });

  test('is knocked back by a hit, cannot be hit again at once, and is mended by a heart only when hurt', () => {
    const game = open(draw(['.HP.x'], creature({ species: 'knight', damage: 3 })));
    game.walk(10, -1);
    expect(game.all('heart')).toHaveLength(1);
    game.walk(10, 1);
    game.until('hurt');
    expect(game.player.health.now).toBe(3);
    game.wait(PLAYER.invincibleTicks - 2);
    expect(game.column()).toBe(1);
    expect(game.told('hurt')).toHaveLength(1);
    expect(game.player.health.now).toBe(5);
  });

  test('spends one key on all the touching tiles of a door of its colour', () => {
    const game = open(draw(['..D...', 'PkD#D.', '..D#D.']));
    game.walk(40, 1);
    expect(game.told('unlock')).toHaveLength(1);
    expect(game.player.keys.blue).toBe(0);
    expect(game.all('door').map(({ transform }) => cellUnder(transform)[0])).toEqual([4, 4]);
  });

  test('cannot open a door with a key of another colour, and spends none on a door that they brush past', () => {
    const game = open(draw(['##D###', 'Pk...E']));
    game.walk(8, 0, -1);
    game.walk(80, 1);
    expect(game.told('locked')[0].colour).toBe('red');
    expect(game.player.keys.blue).toBe(1);
  });
});
