import { describe, expect, test } from 'vitest';
import { CELL, GHOST, SCENE, rules } from './index.ts';
import { draw, open, slayer } from './testbed.ts';
import { FIGHTING_SYSTEMS, cellUnder } from '../../adventure/index.ts';

test('the systems run in the order AI, dash, movement, steps, status, attack, collision, ownership, events', () => {
  expect(FIGHTING_SYSTEMS.map(({ name }) => name).join(' ')).toBe(
    'think stroll dash move tread age expire recover attack collide carry mingle',
  );
});

describe('a world', () => {
  test('shows a sign while the player is by it', () => {
    const game = open(draw(['P..s......'], { s: { kind: 'sign', message: 'Hello' } }));
    game.walk(30, 1);
    expect(game.state.speech).toMatchObject({ text: 'Hello', voice: 'sign' });
    game.walk(80, 1);
    expect([game.state.speech, game.told('speak').length]).toEqual([null, 1]);
  });

  test('shows its intro only in the first room, so that the next sign is not missed', () => {
    const level = draw(['P....s'], { s: { kind: 'sign', message: 'Hello' } }, { roomSize: [3, 1] });
    const game = open({ ...level, intro: 'Once upon a time' });
    game.walk(25, 1);
    expect(game.state.speech.text).toBe('Once upon a time');
    game.walk(10, 1);
    expect(game.state.speech).toBeNull();
    game.walk(20, 1);
    expect(game.state.speech.text).toBe('Hello');
  });

  test('keeps words off a speaker who is above the player', () => {
    const picture = Array.from({ length: 12 }, (_, y) => ({ 5: 's', 7: 'P' })[y] ?? '.');
    const game = open(draw(picture, { s: { kind: 'sign', message: 'Hello' } }));
    expect(rules.snapshot(game.state).isHigh).toBe(false);
    game.until('speak', { seat: { move: { x: 0, y: -1 } } });
    expect([cellUnder(game.player.transform), rules.snapshot(game.state).isHigh]).toEqual([[0, 6], true]);
  });

  test('sets a trigger off once, and only after its fewest kills', () => {
    const game = open(
      draw(['Ptt..c'], { t: { kind: 'trigger', message: 'Hush', number: 7, fewestKills: 1 } }),
    );
    game.until('kill', slayer);
    expect(game.told('trigger')).toEqual([]);
    game.walk(90, -1);
    expect(game.told('trigger')).toMatchObject([{ number: 7 }]);
    expect(game.state.speech.text).toBe('Hush');
  });

  test('ends on a trigger that is a goal, and keeps no save of a finished game', () => {
    const game = open(draw(['PCt.'], { t: { kind: 'trigger', goal: true } }));
    game.walk(90, 1);
    expect(rules.result(game.state)).toMatchObject({ ending: 'mercy', words: null });
    expect([game.column(), rules.save.write(game.state)]).toEqual([2, null]);
  });

  test('gives no checkpoint across the corner of a wall', () => {
    const game = open(draw(['P#', '#C']));
    game.walk(20, 1, 1);
    expect(game.state.checkpoint).toBeNull();
  });

  test('that cannot begin is refused with its errors, and a bad option by its name', () => {
    expect(() => open(draw(['PPG'], { P: { kind: 'player', speed: 0 } }))).toThrow(
      "level cannot be played. There is a second player (room 0, 0 at 1, 0). The player's speed is 0, so they cannot move (room 0, 0 at 0, 0).",
    );
    expect(() => open(draw(['.G']))).toThrow('level cannot be played. There is no player.');
    // Only a search could tell that this one has no way through.
    expect(open(draw(['P#G'])).column()).toBe(0);
    expect(() => open({ ...draw(['PG']), roomSize: [0, 0] })).toThrow('level.roomSize.0 must be');
    expect(() => open(draw(['PG']), { startRoom: 'Attic' })).toThrow('startRoom must be the name of one');
    expect(() => open(draw(['PG']), { blood: 'no' })).toThrow('blood must be true or false');
  });

  test('has a slot of its own for saves, even beside one of the same name', () => {
    const slot = (level) => rules.save.slot(open(level).run.options);
    expect(slot(draw(['P.G']))).toBe(slot(draw(['P.G'])));
    expect(slot(draw(['P.G']))).not.toBe(slot(draw(['PcG'])));
  });

  test('turns its boxes on and off on command', () => {
    const game = open(draw(['PG']));
    const toggled = () => {
      game.wait(1, { commands: [{ type: 'toggleBoxes' }] });
      return game.state.showsBoxes;
    };
    expect([toggled(), toggled()]).toEqual([true, false]);
  });

  test('of small rooms is centred, and the camera slides from one to the next', () => {
    const picture = Array.from({ length: 10 }, (_, y) => (y === 0 ? '........P' : '').padEnd(20, '.'));
    const game = open(draw(picture, {}, { roomSize: [10, 10], origin: [-1, 0] }));
    expect(game.state.camera).toMatchObject({ x: -160 - 48, y: -16 });
    game.until('room', { seat: { move: { x: 1, y: 0 } } });
    expect(game.state.camera.x).toBeLessThan(-160);
    game.wait(30);
    expect(game.state.camera).toMatchObject({ x: -48, y: -16 });
  });

  test('of large rooms has the camera follow the player, up to the edge', () => {
    const game = open(draw(Array.from({ length: 64 }, (_, y) => (y === 0 ? 'P' : '').padEnd(64, '.'))));
    game.walk(400, 1, 1);
    expect(game.state.camera.x + SCENE.width / 2).toBeCloseTo(game.player.transform.x);
    game.walk(900, 1, 1);
    expect(game.state.camera).toMatchObject({ x: 64 * CELL - SCENE.width, y: 64 * CELL - SCENE.height });
  });

  test('of 2,500 rooms has actors for nine of them, and a bounded number of ghosts', () => {
    const picture = Array.from({ length: 200 }, (_, y) => (y % 4 === 0 ? 'c...' : '....').repeat(50));
    picture[101] = '.'.repeat(101).concat('P').padEnd(200, '.');
    const game = open(draw(picture, {}, { roomSize: [4, 4] }), { startKills: 1000 });
    game.walk(200, 1);
    expect([game.state.actors.length, game.state.ghosts.length]).toEqual([9, GHOST.most]);
  });
});
