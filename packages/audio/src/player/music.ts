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
/** Notes this far ahead are rendered one a frame, since a whole chord at once would drop frames. */
const PREPARE_SECONDS = 2;

function createTrackDeck(track: Track, output: AudioNode, laps: number, onOver: () => void): Deck {
  const { notes, seconds } = sequence(track);
  let endSeconds = laps * seconds;
  const channel = createChannel(output);
  const bufferOf = cacheByTone((tone) => toBuffer(renderTone(tone)));
  /** The context's time at the top of the track, or null while paused. */
  let origin: number | null = null;
  let restingSeconds = 0;
  let scheduledSeconds = 0;
  let tuning = 0;
  let prepared = 0;

  function pause(): void {
    if (origin === null) return;
    restingSeconds = Math.max(restingSeconds, output.context.currentTime - origin);
    scheduledSeconds = restingSeconds;
    origin = null;
    channel.stop();
  }

  return {
    play(semitones) {
      const coming = notes[prepared];
      if (coming && coming.startSeconds < scheduledSeconds + PREPARE_SECONDS) {
        bufferOf(coming);
        prepared += 1;
      }
      // The track waits a few frames for its first chord.
      if (origin === null && (notes[prepared]?.startSeconds ?? Infinity) < LOOKAHEAD_SECONDS) return;
      const now = output.context.currentTime;
      origin ??= now + LEAD_IN_SECONDS - restingSeconds;
      if (semitones !== tuning) channel.retune(semitones);
      tuning = semitones;
      const from = Math.max(scheduledSeconds, now - origin);
      if (now - origin >= endSeconds) {
        endSeconds += laps * seconds;
        return onOver();
      }
      scheduledSeconds = Math.min(now - origin + LOOKAHEAD_SECONDS, endSeconds);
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

/**
 * iOS ignores an element's volume, so there the file goes through a gain node. That would silence another origin's
 * file unless it came with CORS, so it is asked for in that way, and if that fails is played as loud as it is.
 */
function createRecordingDeck(
  url: string,
  output: AudioNode,
  onMissing: () => void,
  onOver?: () => void,
): Deck {
  const audio = new Audio(url);
  const life = new AbortController();
  let route: 'untried' | 'ownVolume' | 'askingForCors' | 'gainNode' | 'fullVolume' = 'untried';
  let playing = false;
  /** The browser wants a gesture first, and asking again without one would be in vain. */
  let refused = false;

  function reload(next: typeof route): void {
    route = next;
    audio.crossOrigin = next === 'askingForCors' ? 'anonymous' : null;
    audio.load();
    playing = false;
  }

  function setVolume(volume: number): void {
    // iOS may show a new volume until the task ends, so this looks at what became of the last frame's.
    if (route === 'ownVolume' && audio.volume === 1) reload('askingForCors');
    if (route === 'untried') route = 'ownVolume';
    if (route === 'ownVolume') audio.volume = volume * RECORDING_GAIN;
  }

  // An element cannot leave a graph again, so it joins only once its file has come.
  function onLoaded(): void {
    if (route !== 'askingForCors') return;
    route = 'gainNode';
    const context = output.context as AudioContext;
    const level = new GainNode(context, { gain: RECORDING_GAIN });
    context.createMediaElementSource(audio).connect(level).connect(output);
    life.signal.addEventListener('abort', () => level.disconnect());
  }

  function onError(): void {
    if (route === 'askingForCors') reload('fullVolume');
    else onMissing();
  }

  function onEnded(): void {
    playing = false;
    onOver?.();
  }

  // A file that cannot be played is reported by the error event.
  function onRefusal({ name }: DOMException): void {
    if (name === 'NotAllowedError') [playing, refused] = [false, true];
  }

  audio.loop = !onOver;
  audio.addEventListener('loadedmetadata', onLoaded, { signal: life.signal });
  audio.addEventListener('error', onError, { signal: life.signal });
  audio.addEventListener('ended', onEnded, { signal: life.signal });
  return {
    play(_semitones, volume) {
      setVolume(volume);
      if (playing || (refused && !navigator.userActivation?.isActive)) return;
      playing = true;
      audio.play().catch(onRefusal);
    },
    pause() {
      playing = false;
      audio.pause();
    },
    eject() {
      life.abort();
      audio.pause();
      // This ends the download too.
      audio.removeAttribute('src');
      audio.load();
    },
  };
}

/** One of our own tracks, which loops. `after` sends a command to the rules every so many laps. */
export function trackMusic<T extends Types>(
  track: Track,
  {
    after,
    ...how
  }: Pick<Music<T>, 'semitones' | 'paused'> & { after?: { laps: number; command: T['command'] } } = {},
): Music<T> {
  return {
    ...how,
    source: track,
    load: (output, send) =>
      createTrackDeck(track, output, after?.laps ?? Infinity, () => after && send(after.command)),
  };
}

/**
 * A host's own audio file, which loops. `whenMissing` is sent to the rules if it cannot be played,
 * and `whenOver` each time that it ends.
 */
export function fileMusic<T extends Types>(
  url: string,
  { paused, whenMissing, whenOver }: { paused?: boolean; whenMissing: T['command']; whenOver?: T['command'] },
): Music<T> {
  return {
    paused,
    source: url,
    load: (output, send) =>
      createRecordingDeck(url, output, () => send(whenMissing), whenOver && (() => send(whenOver))),
  };
}
