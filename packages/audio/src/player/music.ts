import type { Types } from '@pocket-arcade/core';
import { cacheByTone } from '../mix.ts';
import { renderTone } from '../synth.ts';
import { sequence, type Track } from '../track.ts';
import { createChannel, toBuffer } from './channel.ts';

/** Plays one piece of music. `play` is called every frame for as long as it should sound. */
export interface Deck {
  play(semitones: number, volume: number): void;
  pause(): void;
  eject(): void;
}

/** What should be playing. Make one with `trackMusic` or `fileMusic`. */
export interface Music<T extends Types> {
  /** The music carries on for as long as this stays the same. */
  source: Track | string;
  load(output: AudioNode, send: (command: T['command']) => void): Deck;
  semitones?: number;
  /** Silent, but keeps its place. */
  paused?: boolean;
}

/** Notes are handed to WebAudio this far ahead, so that a slow frame leaves no gap. */
const LOOKAHEAD_SECONDS = 0.35;
const LEAD_IN_SECONDS = 0.05;

/** Renders each note when it is first needed, so that starting a track never stalls a frame. */
function createTrackDeck(track: Track, output: AudioNode): Deck {
  const { notes, seconds } = sequence(track);
  const channel = createChannel(output);
  const bufferOf = cacheByTone((tone) => toBuffer(renderTone(tone)));
  /** The context's time at the top of the track, or null while paused. */
  let origin: number | null = null;
  let restingSeconds = 0;
  let scheduledSeconds = 0;
  let tuning = 0;

  function pause(): void {
    if (origin === null) return;
    restingSeconds = Math.max(restingSeconds, output.context.currentTime - origin);
    scheduledSeconds = restingSeconds;
    origin = null;
    channel.stop();
  }

  return {
    play(semitones) {
      const now = output.context.currentTime;
      origin ??= now + LEAD_IN_SECONDS - restingSeconds;
      if (semitones !== tuning) channel.retune(semitones);
      tuning = semitones;
      const from = Math.max(scheduledSeconds, now - origin);
      scheduledSeconds = now - origin + LOOKAHEAD_SECONDS;
      for (let top = Math.floor(from / seconds) * seconds; top < scheduledSeconds; top += seconds) {
        for (const note of notes) {
          const start = top + note.startSeconds;
          if (start < from || start >= scheduledSeconds) continue;
          channel.play(bufferOf(note), origin + start, note.gain ?? 1, semitones);
        }
      }
    },
    pause,
    eject: pause,
  };
}

/** Mastered recordings are far louder than the synth's music. */
const RECORDING_GAIN = 0.3;

function createRecordingDeck(url: string, onMissing: () => void): Deck {
  const audio = new Audio(url);
  let playing = false;
  audio.loop = true;
  audio.addEventListener('error', onMissing);
  return {
    play(_semitones, volume) {
      audio.volume = volume * RECORDING_GAIN;
      // A file that cannot be played is reported by the error event.
      if (!playing) audio.play().catch(() => {});
      playing = true;
    },
    pause() {
      playing = false;
      audio.pause();
    },
    eject() {
      audio.removeEventListener('error', onMissing);
      audio.pause();
      // This ends the download too.
      audio.removeAttribute('src');
      audio.load();
    },
  };
}

export function trackMusic<T extends Types>(
  track: Track,
  how?: Pick<Music<T>, 'semitones' | 'paused'>,
): Music<T> {
  return { ...how, source: track, load: (output) => createTrackDeck(track, output) };
}

/** A host's own audio file. `whenMissing` is sent to the rules if it cannot be played. */
export function fileMusic<T extends Types>(
  url: string,
  how: { paused?: boolean; whenMissing: T['command'] },
): Music<T> {
  return {
    paused: how.paused,
    source: url,
    load: (_, send) => createRecordingDeck(url, () => send(how.whenMissing)),
  };
}
