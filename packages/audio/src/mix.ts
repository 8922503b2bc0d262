import { SAMPLE_RATE, renderTone, type Note, type Samples, type Tone, type Voice } from './synth.ts';

/** Remembers what `make` gives for each tone, since music repeats a few tones many times. */
export function cacheByTone<Value>(make: (tone: Tone) => Value): (tone: Tone) => Value {
  const voices = new Map<Voice, Map<string, Value>>();
  return (tone) => {
    const known = voices.get(tone.voice) ?? new Map<string, Value>();
    const name = `${tone.pitch} ${tone.seconds.toFixed(3)}`;
    const value = known.get(name) ?? make(tone);
    voices.set(tone.voice, known.set(name, value));
    return value;
  };
}

export function addSamples(into: Samples, samples: Samples, startSeconds: number, gain: number): void {
  const start = Math.round(startSeconds * SAMPLE_RATE);
  const count = Math.min(samples.length, into.length - start);
  for (let index = 0; index < count; index++) {
    into[start + index] = (into[start + index] ?? 0) + (samples[index] ?? 0) * gain;
  }
}

export function renderNotes(notes: readonly Note[]): Samples {
  const render = cacheByTone(renderTone);
  const ends = notes.map((note) => Math.round(note.startSeconds * SAMPLE_RATE) + render(note).length);
  const mix = new Float32Array(Math.max(1, ...ends));
  for (const note of notes) addSamples(mix, render(note), note.startSeconds, note.gain ?? 1);
  return mix;
}

export function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** The root mean square of the loudest 50 ms, which is about what an ear takes for loudness. */
export function loudnessOf(samples: Samples): number {
  const span = SAMPLE_RATE / 20;
  let energy = 0;
  let most = 0;
  for (let index = 0; index < samples.length; index++) {
    energy += (samples[index] ?? 0) ** 2 - (samples[index - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / span);
}
