import { approach } from '@pocket-arcade/core';

const SWING_TICKS = 14;
/** The least time from one clam's opening to the next's. */
const TURN_TICKS = 45;
/** A game shows about this many works, and the next game goes on from there. */
const WORKS_A_GAME = 12;

export interface Clam {
  /** Which of this game's showings it holds, and which it is shutting for. */
  showing: number | null;
  next: number | null;
  /** From 0, shut, to 1, open. */
  open: number;
}

export interface Rota {
  clams: Clam[];
  shown(): number;
  tick(score: number): void;
}

/** Opens the clams in turn as a game's `touches` are made. Once all are open, each shuts to change its work. */
export function createRota(places: number, works: number, touches: number): Rota {
  const clams = Array.from({ length: Math.min(places, works) }, (): Clam => ({
    showing: null,
    next: null,
    open: 0,
  }));
  const touchesAWork = Math.max(1, Math.floor(touches / WORKS_A_GAME));
  let shown = 0;
  let wait = 0;
  return {
    clams,
    shown: () => shown,
    tick(score) {
      const due = clams[shown % clams.length];
      wait -= 1;
      if (due && wait <= 0 && shown < Math.min(works, score / touchesAWork)) {
        due.next = shown++;
        wait = TURN_TICKS;
      }
      for (const clam of clams) {
        if (clam.open === 0) clam.showing = clam.next;
        clam.open = approach(
          clam.open,
          Number(clam.next !== null && clam.showing === clam.next),
          1 / SWING_TICKS,
        );
      }
    },
  };
}
