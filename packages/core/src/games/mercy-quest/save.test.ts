import { describe, expect, test } from 'vitest';
import { createRecorder, playBack, startRun, stepRun, toInput, verify } from '../../index.ts';
import { autopilot, rules } from './index.ts';
import sample from './samples/save-v2.json' with { type: 'json' };
import { draw, field, open } from './testbed.ts';

const KEEP_PLACE = { commands: [{ type: 'keepPlace' }] };
const level = draw(field('P..b.....C...#.G'), { b: { kind: 'key', colour: 'red' } });

function saveOf(state) {
  return rules.save.read(JSON.parse(JSON.stringify(rules.save.write(state))), rules.save.version);
}

function walked(ticks, moves = KEEP_PLACE) {
  const game = open(level);
  game.wait(1, moves);
  game.walk(ticks, 1);
  return game;
}

describe('a reload', () => {
  test('before the first checkpoint keeps the place, again and again, with nothing else to keep', () => {
    const once = open(level, {}, saveOf(walked(14).state));
    const twice = open(level, {}, saveOf(once.state));
    expect([once.column(), twice.column(), twice.state.resumed]).toEqual([1, 1, true]);
  });

  test('from a save of version 2 opens where that left off', () => {
    const game = open(level, {}, rules.save.read(sample.data, sample.version));
    expect([game.column(), game.state.ticks]).toEqual([1, sample.data.ticks]);
  });

  test('after it goes back to the checkpoint', () => {
    expect(open(level, {}, saveOf(walked(150).state)).column()).toBe(9);
  });

  test('in a run that never asked to keep its place goes back to the start, as released replays do', () => {
    const save = saveOf(walked(64, {}).state);
    expect([save.place, save.keys.red, open(level, {}, save).column()]).toEqual([undefined, 1, 0]);
  });

  test.each([
    { x: 13 * 16 + 8, y: 40 },
    { x: -500, y: 1e9 },
  ])('does not put the player at %o, where nobody can stand', (place) => {
    expect(open(level, {}, { ...saveOf(walked(14).state), place }).column()).toBe(0);
  });

  test.each([
    ['keeps its place', KEEP_PLACE.commands],
    ['was begun under version 1', []],
  ])('in a run that %s leaves a replay that verifies', (_, commands) => {
    function sit(save, earlier, ticks, firstCommands) {
      const run = startRun(rules, { seed: 1, options: { level }, save });
      const recorder = createRecorder(rules, run, earlier);
      while (run.ticks < ticks && !run.state.ending) {
        const moves = save ? autopilot(run.state) : { seat: { move: { x: 1, y: 0 } } };
        const input = toInput({ ...moves, commands: run.ticks === 0 ? firstCommands : [] });
        recorder.add(input);
        stepRun(rules, run, input);
      }
      return { state: run.state, replay: recorder.replay() };
    }
    const first = sit(null, null, 64, commands);
    const { state, replay } = sit(saveOf(first.state), first.replay, 2000, KEEP_PLACE.commands);
    expect(playBack(rules, replay).state).toEqual(state);
    expect(verify(rules, replay).score).toBe(rules.result(state).score);
  });
});
