import { PENTATONIC, SAMPLE_RATE, createGate, renderEffect } from '@pocket-arcade/audio';
import { autopilot, rules } from '@pocket-arcade/core/ballz';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { soundtrack } from './sounds.ts';

test('a thousand balls make a soft run of notes in one scale, which leaves room for every ring', () => {
  const { events } = play(rules, autopilot, { seed: 1, ticks: 1800, options: { startingBalls: 1000 } });
  const gate = createGate();
  const seconds = new Map(
    Object.values(soundtrack.effects).map((effect) => [effect, renderEffect(effect).length / SAMPLE_RATE]),
  );
  const heard = events.flatMap(({ tick, event }) => {
    const cue = soundtrack.cue(event);
    const effect = soundtrack.effects[cue.effect];
    return gate(effect, tick / 60, seconds.get(effect)) ? [{ ...cue, tick, event }] : [];
  });
  const hits = heard.filter(({ effect }) => effect === 'hit');
  const inSwarm = hits.filter(({ event }) => event.flying > 150);
  expect(inSwarm.length).toBeGreaterThan(50);
  expect(Math.max(...inSwarm.map(({ gain }) => gain))).toBe(0.5);
  expect(new Set(hits.map(({ semitones }) => semitones % 12))).toEqual(new Set(PENTATONIC));
  expect(Math.min(...hits.slice(1).map(({ tick }, index) => tick - hits[index].tick))).toBeGreaterThan(3);
  const rings = events.filter(({ event }) => event.type === 'ring');
  expect([rings.length > 0, heard.filter(({ effect }) => effect === 'ring').length]).toEqual([
    true,
    rings.length,
  ]);
});
