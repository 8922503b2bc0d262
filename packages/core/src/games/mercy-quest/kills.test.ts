import { describe, expect, test } from 'vitest';
import { distance } from '../../index.ts';
import { BOSS, CELL, SCENE, autopilot, drainOf, pitchOf, rules } from './index.ts';
import { creature, draw, field, open, slayer } from './testbed.ts';
import { cellUnder } from '../../adventure/index.ts';

describe('a kill', () => {
  const level = draw(field('Pc....c.......c.G.'), {}, { roomSize: [6, 5] });

  test('takes all the colour for a second, and more of it for good each time', () => {
    const game = open(level);
    let before = drainOf(game.state);
    expect(before).toBe(0);
    for (let kill = 0; kill < 3; kill++) {
      game.until('kill', slayer);
      game.wait(59);
      expect(drainOf(game.state)).toBe(1);
      game.wait(1);
      expect(drainOf(game.state)).toBeGreaterThan(before);
      before = drainOf(game.state);
      expect(before).toBeLessThan(1);
    }
  });

  test('lifts the pitch for a second, and then leaves it lower than before', () => {
    const game = open(level);
    for (let kill = 0; kill < 3; kill++) {
      const before = pitchOf(game.state);
      game.until('kill', slayer);
      game.wait(59);
      expect(pitchOf(game.state)).toBeGreaterThan(before);
      game.wait(1);
      expect(pitchOf(game.state)).toBeLessThan(before);
    }
  });

  test('leaves a pool that is still there on coming back', () => {
    const game = open(level);
    game.until('kill', slayer);
    game.walk(180, 1);
    expect(game.all('pool')).toEqual([]);
    game.walk(180, -1);
    expect(game.all('pool').map(({ transform }) => cellUnder(transform))).toEqual([[1, 2]]);
  });

  test('raises a harmless ghost that follows from room to room', () => {
    const game = open(level);
    game.until('kill', slayer);
    game.walk(170, 1);
    game.wait(200);
    expect(game.state.room).toEqual([2, 0]);
    expect(distance(game.state.ghosts[0].transform, game.player.transform)).toBeLessThan(2 * CELL);
    expect(game.told('hurt')).toEqual([]);
  });

  test('adds to a file of ghosts that keep clear of each other, and coil round a player who stands', () => {
    const game = open(undefined, { startKills: 36 });
    const places = () => game.state.ghosts.map(({ transform }) => transform);
    const closest = () =>
      Math.min(
        ...places().flatMap((one, index) =>
          places()
            .slice(0, index)
            .map((other) => distance(one, other)),
        ),
      );
    const farthest = () => Math.max(...places().map((place) => distance(place, game.player.transform)));
    game.wait(500, autopilot);
    expect(closest()).toBeGreaterThan(0.75 * CELL);
    expect(farthest()).toBeGreaterThan(SCENE.width);
    game.wait(900);
    expect(closest()).toBeGreaterThan(CELL);
    expect(farthest()).toBeLessThan(SCENE.height / 2);
  });

  test('leaves its words to its ghost, for when the player stands still', () => {
    const game = open(draw(['Px'], creature({ health: 1, message: 'Hello' })));
    game.until('kill', slayer);
    game.until('speak');
    expect(game.state.speech).toMatchObject({ text: 'Hello', voice: 'ghost' });
  });

  test('is undone neither by dying, which returns to the checkpoint, nor by a reload', () => {
    const deadly = draw(['Pc..C.k.......x'], creature({ species: 'knight', damage: 6, health: 99 }));
    const game = open(deadly);
    game.until('kill', slayer);
    game.until('fall', { seat: { move: { x: 1, y: 0 } } });
    game.until('wake');
    const reloaded = open(
      deadly,
      {},
      rules.save.read(JSON.parse(JSON.stringify(rules.save.write(game.state))), 1),
    );
    for (const each of [game, reloaded]) {
      expect(rules.snapshot(each.state)).toMatchObject({ health: 6, kills: 1, keys: { blue: 1 } });
      expect([each.column(), each.state.deaths]).toEqual([4, 1]);
      expect([each.all('creature'), each.all('pool'), each.state.ghosts].map(({ length }) => length)).toEqual(
        [1, 1, 1],
      );
    }
  });
});

describe('the boss', () => {
  const level = draw(field('Pc.c....Z....G'));

  test('is not there until the last creature is dead', () => {
    const game = open(level);
    game.until('kill', slayer);
    expect(game.all('boss')).toEqual([]);
    game.until('omen', slayer);
    expect([game.state.kills.length, game.all('boss').length]).toEqual([2, 1]);
  });

  test('signals each of four patterns, and each hurts a player who stands still', () => {
    const game = open(draw(field('......P..Z......'), { P: { kind: 'player', health: 99 } }));
    const patterns = [0, 1, 2, 3].map(() => {
      game.until('signal');
      const { name } = game.all('boss')[0].pattern;
      const signalled = game.run.ticks;
      game.until('hurt');
      expect(game.run.ticks - signalled).toBeGreaterThanOrEqual(BOSS.signalTicks);
      expect(game.all('boss')[0].pattern.name).toBe(name);
      return name;
    });
    expect(patterns).toEqual(['ring', 'rush', 'rain', 'fan']);
  });

  test('turns the sword except while it rests', () => {
    const game = open(draw(field('...PZ...')));
    game.walk(1, 1);
    game.until('clang', { seat: { pressed: ['sword'] } });
    expect(rules.snapshot(game.state).boss).toEqual({ health: 2, mostHealth: 2 });
    game.until('hit', slayer);
    expect(game.all('boss')[0].state.mode).toBe('rest');
  });
});
