import { TICKS_A_SECOND } from '@pocket-arcade/core';

type FrameListener = (milliseconds: number) => void;

// One frame request serves every game on the page, and there is none while no game wants frames.
const listeners = new Set<FrameListener>();
let request: number | null = null;

function onFrame(milliseconds: number): void {
  request = requestAnimationFrame(onFrame);
  for (const listener of listeners) listener(milliseconds);
}

/** After a stall the game slows down for a moment instead of leaping ahead. */
const MOST_TICKS_A_FRAME = 5;
const ROUNDING = 1e-6;

export interface Clock {
  setRunning(running: boolean): void;
}

export interface ClockHandlers {
  speed(): number;
  /** `ticks` are due. `blend` is how far the picture is between the last two, from 0 to 1. */
  frame(ticks: number, blend: number, millisecondsSinceLast: number): void;
}

/** Turns frames at any refresh rate into a steady 60 ticks a second. */
export function createClock(handlers: ClockHandlers): Clock {
  let last: number | null = null;
  let due = 0;

  function listener(now: number): void {
    const milliseconds = now - (last ?? now);
    const passed = (milliseconds * TICKS_A_SECOND) / 1000;
    last = now;
    due += Math.min(passed, MOST_TICKS_A_FRAME) * handlers.speed();
    const ticks = Math.floor(due + ROUNDING);
    due -= ticks;
    handlers.frame(ticks, Math.max(due, 0), milliseconds);
  }

  return {
    setRunning(running) {
      if (running) {
        listeners.add(listener);
        request ??= requestAnimationFrame(onFrame);
        return;
      }
      listeners.delete(listener);
      last = null;
      if (listeners.size === 0 && request !== null) {
        cancelAnimationFrame(request);
        request = null;
      }
    },
  };
}
