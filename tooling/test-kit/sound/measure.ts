import {
  SAMPLE_RATE,
  addSamples,
  cacheByTone,
  renderTone,
  sequence,
  type Samples,
  type Track,
} from '@pocket-arcade/audio';
import FFT from 'fft.js';
import { PitchDetector } from 'pitchy';

export const FRAME = 1024;

export function decibels(level: number): number {
  return 20 * Math.log10(level);
}

export function rootMeanSquare(samples: Samples): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

export function peakOf(samples: Samples): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** The power in each frequency bin, for frames that overlap by half. */
export function spectrogram(samples: Samples): number[][] {
  const fft = new FFT(FRAME);
  const bins: number[] = fft.createComplexArray();
  const frames: number[][] = [];
  for (let start = -FRAME / 2; start < samples.length; start += FRAME / 2) {
    const windowed = Array.from(
      { length: FRAME },
      (_, index) => (samples[start + index] ?? 0) * Math.sin((Math.PI * index) / FRAME) ** 2,
    );
    fft.realTransform(bins, windowed);
    frames.push(
      Array.from(
        { length: FRAME / 2 },
        (_, bin) => (bins[2 * bin] ?? 0) ** 2 + (bins[2 * bin + 1] ?? 0) ** 2,
      ),
    );
  }
  return frames;
}

/** The share of a sound's energy that lies above a frequency. */
export function shareAbove(frames: number[][], hz: number): number {
  const sumFrom = (bin: number): number =>
    frames.reduce((sum, frame) => sum + frame.slice(bin).reduce((a, b) => a + b, 0), 0);
  return sumFrom(Math.round((hz * FRAME) / SAMPLE_RATE)) / sumFrom(0);
}

/** The time of the first kink in the wave that is far sharper than any within 2 ms, if there is one. */
export function findClick(samples: Samples): number | undefined {
  const reach = SAMPLE_RATE / 500;
  const kinks = samples.map((sample, index) =>
    Math.abs((samples[index - 1] ?? 0) - 2 * sample + (samples[index + 1] ?? 0)),
  );
  const index = kinks.findIndex(
    (kink, at) =>
      kink > 0.01 &&
      kink >
        4 *
          Math.max(
            peakOf(kinks.subarray(Math.max(0, at - reach), Math.max(0, at - 2))),
            peakOf(kinks.subarray(at + 3, at + reach)),
          ),
  );
  return index < 0 ? undefined : index / SAMPLE_RATE;
}

export function measureHz(samples: Samples): number {
  const span = samples.subarray(0, 4096);
  // In single precision, rounding at the longest lags can outweigh the true peak of a short note.
  return PitchDetector.forFloat64Array(span.length).findPitch(span, SAMPLE_RATE)[0];
}

export function onsetSeconds(samples: Samples): number {
  const audible = peakOf(samples) / 10_000;
  return samples.findIndex((sample) => Math.abs(sample) > audible) / SAMPLE_RATE;
}

/** One time round a track and a second more, so that the loop's seam is in it. */
export function renderTrack(track: Track): Samples {
  const { notes, seconds } = sequence(track);
  const render = cacheByTone(renderTone);
  const mix = new Float32Array(Math.round((seconds + 1) * SAMPLE_RATE));
  for (const top of [0, seconds]) {
    for (const note of notes) addSamples(mix, render(note), top + note.startSeconds, note.gain ?? 1);
  }
  return mix;
}
