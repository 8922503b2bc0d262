import { MAJOR, SAMPLE_RATE, phrase, renderEffect, renderNotes } from '@pocket-arcade/audio';
import { createRandom } from '@pocket-arcade/core';
import { expect, test } from 'vitest';
import { effectFaults, mixPeak, musicFaults, noteFaults } from './faults.ts';
import { renderTrack } from './measure.ts';

const key = { root: 72, scale: MAJOR };
const voice = { wave: 'triangle', decaySeconds: 0.2 };
const effect = { notes: phrase(voice, key, '1 3 5', 0.1) };
const good = renderEffect(effect);
const random = createRandom(1);
const kinds = (faults) => faults.map((fault) => fault.split(/:| at/)[0]);

test('a sound from the synth has no fault', () => {
  expect(effectFaults(good)).toEqual([]);
});

test.each([
  ['corrupt', good.with(500, NaN)],
  ['silent', good.map((sample) => sample / 1000)],
  ['offset', good.map((sample) => sample + 0.01)],
  ['clipping', good.map((sample) => sample * 9)],
  ['click', good.map((sample, index) => (index > 2000 && index < 2400 ? sample + 0.08 : sample))],
  ['abrupt', good.slice(0, 1020)],
  ['harsh', good.map((sample) => sample * random.between(-2, 2))],
  ['inaudible on phones', renderEffect({ notes: phrase(voice, { ...key, root: 40 }, '1', 0.3) })],
  ['uneven', renderEffect({ ...effect, decibelsAboveMusic: 12 })],
])('a sound broken on purpose is found to be: %s', (kind, samples) => {
  expect(kinds(effectFaults(samples))).toContain(kind);
});

test('a note a quarter tone sharp, or 10 ms late, is found', () => {
  const note = { voice, pitch: 69, seconds: 0.2, startSeconds: 0.1 };
  expect(noteFaults(renderNotes([note]), note)).toEqual([]);
  expect(kinds(noteFaults(renderNotes([{ ...note, pitch: 69.5 }]), note))).toEqual(['wrong note']);
  expect(kinds(noteFaults(renderNotes([{ ...note, startSeconds: 0.11 }]), note))).toEqual(['wrong time']);
});

test('music off the common level, or cut at its seam, is found', () => {
  const track = {
    key,
    beatsAMinute: 120,
    chords: [1],
    gain: 0.12,
    parts: [{ voice, pattern: '1 3 5 3', gain: 1 }],
  };
  expect(musicFaults(renderTrack(track))).toEqual([]);
  expect(kinds(musicFaults(renderTrack({ ...track, gain: 0.3 })))).toEqual(['uneven']);
  expect(kinds(musicFaults(renderTrack(track).fill(0, 2.012 * SAMPLE_RATE, 2.1 * SAMPLE_RATE)))).toContain(
    'click',
  );
});

test('a flood of one effect is thinned, but eight loud ones at once clip', () => {
  const loud = { ...effect, decibelsAboveMusic: 8 };
  const names = 'abcdefgh'.split('');
  const soundtrack = {
    effects: Object.fromEntries(names.map((name) => [name, { ...loud }])),
    cue: ({ type }) => ({ effect: type }),
  };
  const flood = Array.from({ length: 5000 }, (_, index) => ({ tick: index >> 4, event: { type: 'a' } }));
  expect(mixPeak(soundtrack, flood)).toBeLessThan(-1);
  expect(
    mixPeak(
      soundtrack,
      names.map((type) => ({ tick: 0, event: { type } })),
    ),
  ).toBeGreaterThan(-1);
});
