import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Effect } from '../effect.ts';
import { createPlayer } from './player.ts';

const counts = vi.hoisted(() => ({ rendered: 0, played: 0 }));

vi.mock('./context.ts', () => ({ wakeContext: () => ({}), restContext() {}, leaveContext() {} }));
vi.mock('./channel.ts', () => ({
  toBuffer: () => ({ duration: ++counts.rendered }),
  createChannel: () => ({ play: () => counts.played++, stop() {} }),
}));

beforeEach(() => {
  Object.assign(counts, { rendered: 0, played: 0 });
  vi.useFakeTimers();
  vi.stubGlobal(
    'GainNode',
    class {
      context = { currentTime: 0 };
      connect() {}
      disconnect() {}
    },
  );
});

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const beep = (): Effect => ({
  notes: [{ voice: { wave: 'sine' }, pitch: 69, startSeconds: 0, seconds: 0.1 }],
});
const open = () => createPlayer({ first: beep(), second: beep(), last: beep() }, () => {});

test('effects are rendered only after a gesture, one a task, and once', () => {
  const player = open();
  vi.runAllTimers();
  player.unlock();
  expect(counts.rendered).toBe(0);
  vi.advanceTimersToNextTimer();
  expect(counts.rendered).toBe(1);
  vi.runAllTimers();
  player.cue({ effect: 'last' });
  expect(counts).toEqual({ rendered: 3, played: 1 });
});

test('an effect that is cued before its turn sounds at once', () => {
  const player = open();
  player.unlock();
  player.cue({ effect: 'last' });
  expect(counts).toEqual({ rendered: 1, played: 1 });
});

test('a player that is disposed of while it renders leaves no timer', () => {
  const player = open();
  player.unlock();
  player.unlock();
  vi.advanceTimersToNextTimer();
  player.dispose();
  expect(vi.getTimerCount()).toBe(0);
});
