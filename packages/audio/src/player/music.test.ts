import type { Types } from '@pocket-arcade/core';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { MAJOR } from '../notation.ts';
import type { Track } from '../track.ts';
import { fileMusic, trackMusic, type Music } from './music.ts';

const starts = vi.hoisted((): number[] => []);
const rendered = vi.hoisted((): unknown[] => []);

vi.mock('./channel.ts', () => ({
  toBuffer: (samples: unknown) => rendered.push(samples),
  createChannel: () => ({ play: (_: unknown, at: number) => starts.push(at), retune() {}, stop() {} }),
}));

beforeEach(() => void (starts.length = rendered.length = 0));

/** Four notes, a second apart. */
const TRACK: Track = {
  key: { root: 60, scale: MAJOR },
  beatsAMinute: 60,
  chords: [1],
  gain: 1,
  parts: [{ voice: { wave: 'sine' }, pattern: '1 .', gain: 1 }],
};

function load(music: Music<Types>) {
  const context = { currentTime: 0 };
  const sent: unknown[] = [];
  const deck = music.load({ context } as unknown as AudioNode, (command) => sent.push(command));
  function playFor(seconds: number) {
    for (let frame = 0; frame < seconds * 16; frame++, context.currentTime += 1 / 16) deck.play(0, 1);
  }
  return { context, deck, sent, playFor };
}

test('a track loops, with each note once and on time', () => {
  load(trackMusic(TRACK)).playFor(5.5);
  expect(starts.map((start) => start.toFixed(2))).toEqual(['0.05', '1.05', '2.05', '3.05', '4.05', '5.05']);
});

test('a track renders its first chord a note a frame, and then begins with all of it', () => {
  const parts = [{ voice: { wave: 'sine' }, pattern: '1+3+5 - - - - - - -', gain: 1 }] as const;
  const { deck } = load(trackMusic({ ...TRACK, parts }));
  const frames = [1, 2, 3].map(() => {
    deck.play(0, 1);
    return [rendered.length, starts.length];
  });
  expect(frames).toEqual([
    [1, 0],
    [2, 0],
    [3, 3],
  ]);
});

test('a paused track keeps its place', () => {
  const { context, deck, playFor } = load(trackMusic(TRACK));
  playFor(1.5);
  deck.pause();
  context.currentTime = 100;
  playFor(1);
  expect(starts.map((start) => start.toFixed(2))).toEqual(['0.05', '1.05', '100.60']);
});

test('a track says once when its laps are over, without beginning another', () => {
  const { sent, playFor } = load(trackMusic(TRACK, { after: { laps: 2, command: { type: 'next' } } }));
  playFor(8);
  expect([sent, starts.length]).toEqual([[], 8]);
  playFor(2);
  expect(sent).toEqual([{ type: 'next' }]);
});

test("a host's track that the browser refuses is asked for again at the next gesture, and not before", async () => {
  const userActivation = { isActive: false };
  const play = vi.fn<() => Promise<void>>(() =>
    userActivation.isActive ? Promise.resolve() : Promise.reject(new DOMException('', 'NotAllowedError')),
  );
  vi.stubGlobal('navigator', { userActivation });
  vi.stubGlobal(
    'Audio',
    class extends EventTarget {
      play = play;
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  const { sent, playFor } = load(fileMusic('/rain.mp3', { whenMissing: { type: 'missing' } }));
  async function askedAfterTwoSeconds() {
    playFor(1);
    await play.mock.results.at(-1)?.value.catch(() => {});
    playFor(1);
    return play.mock.calls.length;
  }
  expect(await askedAfterTwoSeconds()).toBe(1);
  userActivation.isActive = true;
  expect(await askedAfterTwoSeconds()).toBe(2);
  expect(sent).toEqual([]);
});
