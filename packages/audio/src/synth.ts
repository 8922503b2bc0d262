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
  noise: [],
} as const;
const HIGHEST_PARTIAL_HZ = 9000;
const PLUCK_DAMPING_SECONDS = 0.3;

/** Phases are counted in steps of a table, which is far quicker than `Math.sin` and true to -70 dB. */
const STEPS_A_TURN = 2 ** 14;
const LAST_STEP = STEPS_A_TURN - 1;
let sineTable: Samples | undefined;

/** The pitch moves once in so many samples, which is too often to hear. */
const SAMPLES_A_PITCH = 16;

/** What is left, after one sample, of something that falls by about two thirds in `seconds`. */
function decayOf(seconds: number): number {
  return Math.exp(-1 / seconds / SAMPLE_RATE);
}

function responseOf(cutoffHz: number): number {
  return 1 - decayOf(1 / TURN / cutoffHz);
}

/** It runs on the main thread, so its loop keeps to local numbers and to sums and products. */
export function renderTone({ voice, pitch, seconds }: Tone): Samples {
  const { wave, decaySeconds = Infinity, sustain = 0, glideSemitones = 0, vibrato, fm } = voice;
  const attack = Math.max(voice.attackSeconds ?? 0, SHORTEST_ATTACK_SECONDS);
  const release = Math.max(voice.releaseSeconds ?? 0, SHORTEST_RELEASE_SECONDS);
  const samples = new Float32Array(Math.ceil((seconds + release) * SAMPLE_RATE));
  const hz = frequencyOf(pitch);
  const sines = (sineTable ??= new Float32Array(STEPS_A_TURN).map((_, step) =>
    Math.sin((TURN * step) / STEPS_A_TURN),
  ));
  const partials = new Float32Array(PARTIALS[wave].slice(0, Math.max(1, HIGHEST_PARTIAL_HZ / hz)));
  const random = wave === 'noise' && createRandom(Math.round(hz));
  const lowpass = responseOf(voice.lowpassHz ?? 6000);
  const highpass = responseOf(voice.highpassHz ?? 20);
  const levelDecay = decayOf(decaySeconds);
  const bendDecay = decayOf(fm?.decaySeconds ?? 1);
  const bendRatio = fm?.ratio ?? 1;
  // A string loses its upper partials first.
  const brightnessDecay = wave === 'pluck' ? decayOf(PLUCK_DAMPING_SECONDS) : 1;
  let bend = ((fm?.depth ?? 0) * STEPS_A_TURN) / TURN;
  let surplus = 1 - sustain;
  let brightness = 1;
  let phase = 0;
  let stride = 0;
  let soft = 0;
  let softer = 0;
  let rumble = 0;
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    if (index % SAMPLES_A_PITCH === 0) {
      const wobble = vibrato ? vibrato.semitones * Math.sin(TURN * vibrato.hz * time) : 0;
      const shift = glideSemitones * Math.min(time / seconds, 1) + wobble;
      stride = (STEPS_A_TURN * hz * rateOf(shift)) / SAMPLE_RATE;
    }
    phase += stride;
    const bent = phase + bend * (sines[(phase * bendRatio) & LAST_STEP] ?? 0);
    let sum = random ? random.between(-1, 1) : 0;
    for (let multiple = partials.length; multiple > 0; multiple--) {
      sum = sum * brightness + (partials[multiple - 1] ?? 0) * (sines[(bent * multiple) & LAST_STEP] ?? 0);
    }
    soft += lowpass * (sum - soft);
    softer += lowpass * (soft - softer);
    rumble += highpass * (softer - rumble);
    const fading = Math.min((seconds + release - time) / release, 1);
    samples[index] = (softer - rumble) * Math.min(time / attack, 1) * (sustain + surplus) * fading * fading;
    surplus *= levelDecay;
    bend *= bendDecay;
    brightness *= brightnessDecay;
  }
  return samples;
}
