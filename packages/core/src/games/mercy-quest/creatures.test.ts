import { describe, expect, test } from 'vitest';
import { SPECIES } from '../../index.ts';
import { CELL, NATURES, rules } from './index.ts';
import { THINGS, creature, draw, field, open, slayer } from './testbed.ts';
import { TRUST } from '../../adventure/index.ts';

describe('creatures', () => {
  test.each(SPECIES)('a %s signals for at least a third of a second before it can hurt', (species) => {
    const gap = species === 'slime' ? '' : '.';
    const game = open(draw(field(`...P${gap}x...`), creature({ species })));
    game.player.transform.facing = 'left';
    game.until('signal');
    const signalled = game.run.ticks;
    game.until('hurt');
    expect(game.run.ticks - signalled).toBeGreaterThanOrEqual(Math.max(NATURES[species].signalTicks, 20));
  });

  test.each(['slime', 'hopper', 'knight', 'spitter'])(
    'a step aside at the signal escapes a %s',
    (species) => {
      const game = open(draw(field(species === 'slime' ? '...Px...' : '...P.x..'), creature({ species })));
      game.until('signal');
      game.walk(24, 0, 1);
      game.until('attack');
      game.wait(45);
      expect(game.told('hurt')).toEqual([]);
    },
  );

  test('a slime sleeps until someone comes near', () => {
    const game = open(draw(['P.....x'], creature({ damage: 0 })));
    game.wait(5);
    expect(game.all('creature')[0].state.mode).toBe('sleep');
    game.until('notice', { seat: { move: { x: 1, y: 0 } } });
  });

  test('a nighthopper creeps up only while the player looks away', () => {
    const game = open(draw(['.P.......x'], creature({ species: 'nighthopper', follow: { speed: 2 } })));
    const [{ transform }] = game.all('creature');
    game.walk(1, 1);
    const { x } = transform;
    game.wait(60);
    expect(transform.x).toBe(x);
    game.walk(1, -1);
    game.wait(60);
    expect(transform.x).toBeLessThan(x - CELL);
  });

  test('a spitter hides from a player who is close', () => {
    const game = open(draw(['Px'], creature({ species: 'spitter' })));
    game.wait(200);
    expect([game.all('creature')[0].state.mode, game.told('signal')]).toEqual(['hide', []]);
  });

  test('a knight that charges into a wall is left dizzy', () => {
    const game = open(draw(field('#P.x'), creature({ species: 'knight' })));
    game.until('bonk');
    expect(game.all('creature')[0].state.mode).toBe('dizzy');
  });

  test('a patrol goes round its points at its speed, in a room at a negative position too', () => {
    const patrol = {
      speed: 2,
      points: [
        [2, 0],
        [6, 0],
      ],
    };
    const game = open(draw(['P#x....'], creature({ species: 'knight', patrol }), { origin: [-3, -2] }));
    const [{ transform }] = game.all('creature');
    const { x } = transform;
    game.wait(129);
    expect(transform.x - x).toBe(4 * CELL);
    game.wait(128);
    expect(transform.x).toBe(x);
  });

  test.each([
    ['P......x', null, true],
    ['P..~...x', null, true],
    ['P..%...x', null, false],
    ['P..D...x', null, false],
    ['P......x', 6, false],
  ])('in %s with a range of %s, whether a follower comes is %s', (row, range, comes) => {
    const game = open(draw([row], creature({ follow: { speed: 2, range } })));
    game.wait(30);
    expect(game.all('creature')[0].transform.x < 7.5 * CELL).toBe(comes);
  });

  test('a follower can be lured off, and goes home once it has lost the player', () => {
    const game = open(draw(['%P......x'], creature({ damage: 0, follow: { speed: 4 } })));
    const [{ transform }] = game.all('creature');
    game.wait(80);
    expect(transform.x).toBeLessThan(5 * CELL);
    game.walk(20, -1);
    game.wait(300);
    expect(Math.abs(transform.x - 8.5 * CELL)).toBeLessThanOrEqual(1);
  });

  test('a solid follower blocks a corridor, but not a dash', () => {
    const game = open(draw(['P.x...'], creature({ damage: 0, solid: true, follow: { speed: 0 } })));
    game.walk(60, 1);
    expect(game.column()).toBe(1);
    game.press('dash');
    game.walk(40, 1);
    expect(game.column()).toBe(5);
  });

  test('a guard is not moved by a hit, and its cell is free once it is dead, also from the next room', () => {
    const level = draw(['P.g.G.'], { g: { ...THINGS.g, health: 2 } }, { roomSize: [2, 1] });
    const game = open(level);
    game.walk(30, 1);
    game.until('hit', { seat: { pressed: ['sword'] } });
    game.wait(20);
    expect(game.all('creature')[0].transform.x).toBe(2.5 * CELL);
    game.until('kill', slayer);
    game.until('end', slayer);
  });

  test('one that is kept company becomes a friend, speaks, and attacks no more until it is struck', () => {
    const game = open(draw(['#Px#'], creature({ message: 'Hello', health: 5 })));
    game.until('friend');
    expect(game.run.ticks).toBeGreaterThanOrEqual(TRUST.ticks);
    expect(rules.snapshot(game.state)).toMatchObject({
      friends: 1,
      speech: { text: 'Hello', voice: 'creature' },
    });
    const signals = game.told('signal').length;
    game.wait(600);
    expect(game.told('signal')).toHaveLength(signals);
    game.walk(1, 1);
    game.until('hit', { seat: { pressed: ['sword'] } });
    expect(game.state.friends).toEqual([]);
    game.until('signal');
  });
});
