import { expect, test } from 'vitest';
import { MAJOR, createGate, pitchOf, readPattern, sequence } from './index.ts';

const key = { root: 60, scale: MAJOR };
const voice = { wave: 'sine' };
const track = (part, more) => ({
  key,
  beatsAMinute: 60,
  beatsABar: 1,
  chords: [1, 4],
  gain: 1,
  parts: [{ voice, gain: 1, ...part }],
  ...more,
});

test('degrees run on into other octaves', () => {
  expect([1, 3, 8, 10, 0].map((degree) => pitchOf(key, degree))).toEqual([60, 64, 72, 76, 59]);
});

test('a pattern has rests, holds, chords and octaves', () => {
  expect(readPattern("1 - . | 3'+5,")).toEqual({
    steps: 4,
    notes: [
      { step: 0, steps: 2, degree: 1, octave: 0 },
      { step: 3, steps: 1, degree: 3, octave: 1 },
      { step: 3, steps: 1, degree: 5, octave: -1 },
    ],
  });
  expect(() => readPattern('1 x')).toThrow('"x" at step 2 is not a note.');
});

test('a part repeats over the chords, follows them and swings', () => {
  const { notes, seconds } = sequence(track({ pattern: '1 3', followsChords: true }, { swing: 0.5 }));
  expect(seconds).toBe(2);
  expect(notes.map(({ pitch, startSeconds }) => [pitch, startSeconds])).toEqual([
    [60, 0],
    [64, 0.75],
    [65, 1],
    [69, 1.75],
  ]);
});

test('a part that would drift against the loop is refused', () => {
  expect(() => sequence(track({ pattern: '1 2 3' }))).toThrow('Part 1 has 3 steps, which do not divide 4.');
});

test('the gate lets one repeat through in 40 ms, and eight voices at once', () => {
  const gate = createGate();
  const effect = { notes: [] };
  expect([0, 0.02, 0.041].map((now) => gate(effect, now, 1))).toEqual([true, false, true]);
  expect(Array.from({ length: 10 }, () => gate({ notes: [] }, 0.1, 1)).filter(Boolean)).toHaveLength(6);
  expect(gate(effect, 2, 1)).toBe(true);
});
