import { MAJOR, type Key, type Voice } from '@pocket-arcade/audio';

/** Every track has D for its home, so that the effects suit them all. */
export const BRIGHT: Key = { root: 74, scale: MAJOR };

export const FLUTE: Voice = {
  wave: 'triangle',
  attackSeconds: 0.025,
  decaySeconds: 0.3,
  sustain: 0.6,
  releaseSeconds: 0.08,
  vibrato: { hz: 5.5, semitones: 0.08 },
};
export const HARP: Voice = { wave: 'pluck', decaySeconds: 0.22, releaseSeconds: 0.12, lowpassHz: 3200 };
export const BELL: Voice = {
  wave: 'sine',
  decaySeconds: 0.5,
  releaseSeconds: 0.3,
  fm: { ratio: 3, depth: 0.9, decaySeconds: 0.2 },
};
export const HORN: Voice = {
  wave: 'square',
  attackSeconds: 0.015,
  decaySeconds: 0.25,
  sustain: 0.45,
  releaseSeconds: 0.05,
  lowpassHz: 1900,
};
export const BASS: Voice = { wave: 'triangle', decaySeconds: 0.3, sustain: 0.35, releaseSeconds: 0.05 };
export const BRUSH: Voice = { wave: 'noise', decaySeconds: 0.03, lowpassHz: 2200, highpassHz: 600 };
export const TAP: Voice = { wave: 'triangle', decaySeconds: 0.02 };
export const CHIRP: Voice = { wave: 'triangle', decaySeconds: 0.08, glideSemitones: 4 };
export const GUST: Voice = {
  wave: 'noise',
  attackSeconds: 0.05,
  decaySeconds: 0.12,
  lowpassHz: 1300,
  highpassHz: 350,
};
export const METAL: Voice = {
  wave: 'sine',
  decaySeconds: 0.07,
  fm: { ratio: 2.76, depth: 1.2, decaySeconds: 0.06 },
};
