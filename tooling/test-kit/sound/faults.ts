import {
  MUSIC_DECIBELS,
  SAMPLE_RATE,
  addSamples,
  createGate,
  frequencyOf,
  loudnessOf,
  renderEffect,
  renderNotes,
  sequence,
  type Note,
  type Samples,
  type Soundtrack,
} from '@pocket-arcade/audio';
import { TICKS_A_SECOND, type Types } from '@pocket-arcade/core';
import {
  decibels,
  findClick,
  measureHz,
  onsetSeconds,
  peakOf,
  renderTrack,
  rootMeanSquare,
  shareAbove,
  spectrogram,
} from './measure.ts';

function faultsWhere(checks: Record<string, boolean>): string[] {
  return Object.keys(checks).filter((fault) => checks[fault]);
}

/** What is wrong with any sound. Each fault is a sentence with the measured value. */
function sampleFaults(samples: Samples): string[] {
  if (!samples.every(Number.isFinite)) return ['corrupt: a sample is not finite'];
  const level = decibels(rootMeanSquare(samples));
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const peak = decibels(peakOf(samples));
  const click = findClick(samples);
  const frames = spectrogram(samples);
  const high = shareAbove(frames, 5000);
  const audible = shareAbove(frames, 300);
  return faultsWhere({
    [`silent: ${level.toFixed(1)} dBFS`]: !(level > -50),
    [`offset: the mean is ${mean.toFixed(4)}`]: Math.abs(mean) > 0.005,
    [`clipping: the peak is ${peak.toFixed(1)} dBFS`]: peak > -1,
    [`click at ${click?.toFixed(3)} s`]: click !== undefined,
    [`harsh: ${(100 * high).toFixed(0)}% is above 5 kHz`]: high > 0.1,
    [`inaudible on phones: ${(100 * audible).toFixed(0)}% is above 300 Hz`]: audible < 1 / 3,
  });
}

export function effectFaults(samples: Samples): string[] {
  const above = decibels(loudnessOf(samples)) - MUSIC_DECIBELS;
  const edge = Math.max(Math.abs(samples[0] ?? 0), Math.abs(samples.at(-1) ?? 0));
  return [
    ...sampleFaults(samples),
    ...faultsWhere({
      [`uneven: ${above.toFixed(1)} dB above the music`]: !(above > 2.99 && above < 8.01),
      [`abrupt: it begins or ends at ${edge.toFixed(3)}`]: edge > 0.002,
    }),
  ];
}

export function musicFaults(samples: Samples): string[] {
  const off = decibels(rootMeanSquare(samples)) - MUSIC_DECIBELS;
  // A track goes on past the end of its samples, so the cut there is no fault.
  const faded = samples.map((sample, index) => sample * Math.min(1, (samples.length - index) / 1000));
  return [
    ...sampleFaults(faded),
    ...faultsWhere({ [`uneven: ${off.toFixed(1)} dB from the common level`]: !(Math.abs(off) <= 1.5) }),
  ];
}

/** Whether samples sound a note at its pitch and on time. Only a steady, harmonic voice has a pitch. */
export function noteFaults(samples: Samples, { voice, pitch, startSeconds }: Note): string[] {
  const late = onsetSeconds(samples) - startSeconds;
  const steady =
    voice.wave !== 'noise' &&
    !voice.glideSemitones &&
    !voice.vibrato &&
    Number.isInteger(voice.fm?.ratio ?? 1);
  const cents = steady
    ? 1200 *
      Math.log2(measureHz(samples.subarray(Math.round(startSeconds * SAMPLE_RATE))) / frequencyOf(pitch))
    : 0;
  return faultsWhere({
    [`wrong note: ${pitch} is off by ${cents.toFixed(0)} cents`]: !(Math.abs(cents) <= 10),
    [`wrong time: ${pitch} is off by ${(1000 * late).toFixed(0)} ms`]: !(Math.abs(late) <= 0.005),
  });
}

/** Every fault of every effect, track and instrument in a soundtrack, each after its sound's name. */
export function soundtrackFaults({
  effects,
  tracks = {},
}: Pick<Soundtrack<Types>, 'effects' | 'tracks'>): string[] {
  const sounds = [
    ...Object.entries(effects).map(([name, effect]) => ({
      name,
      notes: effect.notes,
      faults: effectFaults(renderEffect(effect)),
    })),
    ...Object.entries(tracks).map(([name, track]) => ({
      name,
      notes: sequence(track).notes,
      faults: musicFaults(renderTrack(track)),
    })),
  ];
  return sounds.flatMap(({ name, notes, faults }) => {
    const extremes = [...Map.groupBy(notes, ({ voice }) => voice).values()].flatMap((played) => {
      const byPitch = played.toSorted((a, b) => a.pitch - b.pitch);
      return [...byPitch.slice(0, 1), ...byPitch.slice(-1)];
    });
    const alone = extremes.map((note) => ({ ...note, startSeconds: 0.05 }));
    return [...faults, ...alone.flatMap((note) => noteFaults(renderNotes([note]), note))].map(
      (fault) => `${name}: ${fault}`,
    );
  });
}

/** The peak, in dBFS at full volume, of a run's effects over the loudest moment of any of its tracks. */
export function mixPeak(
  soundtrack: Soundtrack<Types>,
  events: { tick: number; event: Types['event'] }[],
): number {
  const rendered = new Map(
    Object.entries(soundtrack.effects).map(([name, effect]) => [
      name,
      { effect, samples: renderEffect(effect) },
    ]),
  );
  const mix = new Float32Array(Math.ceil((events.at(-1)?.tick ?? 0) / TICKS_A_SECOND + 3) * SAMPLE_RATE);
  const gate = createGate();
  for (const { tick, event } of events) {
    const cue = soundtrack.cue(event);
    if (!cue) continue;
    const sound = rendered.get(cue.effect);
    if (!sound) throw new Error(`There is no effect called "${cue.effect}".`);
    const now = tick / TICKS_A_SECOND;
    if (gate(sound.effect, now, sound.samples.length / SAMPLE_RATE))
      addSamples(mix, sound.samples, now, cue.gain ?? 1);
  }
  const music = Math.max(
    0,
    ...Object.values(soundtrack.tracks ?? {}).map((track) => peakOf(renderTrack(track))),
  );
  return decibels(peakOf(mix) + music);
}
