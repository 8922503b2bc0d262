import { TURN, createRandom } from '@pocket-arcade/core';

export const SAMPLE_RATE = 32000;

// Anything quicker is heard as a click.
const SHORTEST_ATTACK_SECONDS = 0.003;
const SHORTEST_RELEASE_SECONDS = 0.015;

/** An instrument. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'pluck' | 'noise';
  attackSeconds?: number;
  /** The time in which the level falls about two thirds of the way to `sustain`. */
  decaySeconds?: number;
  /** The level that a held note settles at, from 0 to 1. */
  sustain?: number;
  releaseSeconds?: number;
  lowpassHz?: number;
  highpassHz?: number;
  /** How far the pitch slides over the length of the note. */
  glideSemitones?: number;
  vibrato?: { hz: number; semitones: number };
  /** A second oscillator bends the first, for keys and bells. Its depth dies away. */
  fm?: { ratio: number; depth: number; decaySeconds: number };
}

/** One sounding of a voice. Pitch is a MIDI number: 60 is middle C. */
export interface Tone {
  voice: Voice;
  pitch: number;
  seconds: number;
}

export interface Note extends Tone {
  startSeconds: number;
  gain?: number;
}

export type Samples = Float32Array<ArrayBuffer>;

export function frequencyOf(pitch: number): number {
  return 440 * rateOf(pitch - 69);
}

/** The playback rate that shifts a sound by so many semitones. */
export function rateOf(semitones: number): number {
  return 2 ** (semitones / 12);
}

/** Each wave as the strengths of its partials. Summing them, up to a limit, cannot alias. */
const PARTIALS = {
  sine: [1],
  triangle: [0.85, 0, -0.094, 0, 0.034, 0, -0.017],
  square: [0.9, 0, 0.3, 0, 0.18, 0, 0.12, 0, 0.08, 0, 0.04],
  pluck: [0.6, 0.34, 0.2, 0.12, 0.08, 0.05],
} as const;
const HIGHEST_PARTIAL_HZ = 9000;
const PLUCK_DAMPING_SECONDS = 0.3;

type Oscillator = (angle: number, seconds: number) => number;

function createOscillator({ wave }: Voice, hz: number): Oscillator {
  if (wave === 'noise') {
    const random = createRandom(Math.round(hz));
    return () => random.between(-1, 1);
  }
  const partials = PARTIALS[wave].slice(0, Math.max(1, HIGHEST_PARTIAL_HZ / hz));
  return (angle, seconds) => {
    // A string loses its upper partials first.
    const damping = wave === 'pluck' ? Math.exp(-seconds / PLUCK_DAMPING_SECONDS) : 1;
    let sum = 0;
    let level = 1;
    let multiple = 1;
    for (const strength of partials) {
      if (strength !== 0) sum += strength * level * Math.sin(angle * multiple);
      level *= damping;
      multiple += 1;
    }
    return sum;
  };
}

function createLowpass(hz: number): (sample: number) => number {
  const response = 1 - Math.exp((-TURN * hz) / SAMPLE_RATE);
  let level = 0;
  return (sample) => (level += response * (sample - level));
}

function createFilter({ lowpassHz = 6000, highpassHz = 20 }: Voice): (sample: number) => number {
  const first = createLowpass(lowpassHz);
  const second = createLowpass(lowpassHz);
  const rumble = createLowpass(highpassHz);
  return (sample) => {
    const soft = second(first(sample));
    return soft - rumble(soft);
  };
}

export function renderTone({ voice, pitch, seconds }: Tone): Samples {
  const { decaySeconds = Infinity, sustain = 0, glideSemitones = 0, vibrato, fm } = voice;
  const attack = Math.max(voice.attackSeconds ?? 0, SHORTEST_ATTACK_SECONDS);
  const release = Math.max(voice.releaseSeconds ?? 0, SHORTEST_RELEASE_SECONDS);
  const samples = new Float32Array(Math.ceil((seconds + release) * SAMPLE_RATE));
  const hz = frequencyOf(pitch);
  const oscillator = createOscillator(voice, hz);
  const filter = createFilter(voice);
  let angle = 0;
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    const wobble = vibrato ? vibrato.semitones * Math.sin(TURN * vibrato.hz * time) : 0;
    const shift = glideSemitones * Math.min(time / seconds, 1) + wobble;
    angle += (TURN * hz * (shift === 0 ? 1 : rateOf(shift))) / SAMPLE_RATE;
    const bend = fm ? fm.depth * Math.exp(-time / fm.decaySeconds) * Math.sin(angle * fm.ratio) : 0;
    const held = sustain + (1 - sustain) * Math.exp(-time / decaySeconds);
    const fading = Math.min((seconds + release - time) / release, 1);
    const envelope = Math.min(time / attack, 1) * held * fading * fading;
    samples[index] = filter(oscillator(angle + bend, time)) * envelope;
  }
  return samples;
}
