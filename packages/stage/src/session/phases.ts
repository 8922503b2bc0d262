// Every change of phase, as plain functions of how things stand.
import type { PilotKind } from '../store.ts';

export type Status =
  /** `startsItself` lasts until the game first leaves this phase. */
  | { phase: 'ready'; startsItself: boolean }
  /** A click can come before the browser has said that the game is in view, and `seen` is then false. */
  | { phase: 'playing'; seen: boolean }
  /** A pause that was not the visitor's doing ends by itself. */
  | { phase: 'paused'; resumesItself: boolean }
  | { phase: 'ended' }
  | { phase: 'failed'; error: Error };

export interface Facts {
  /** Null until the browser has said. A game that React has hidden is not visible. */
  visible: boolean | null;
  focused: boolean;
  /** The host's `paused`. */
  held: boolean;
  autoStart: boolean;
  /** A backdrop is only ever its demo, playing or paused. */
  backdrop: boolean;
  pilot: PilotKind;
}

/** What a visitor or a host may ask for. `home` is the start screen. */
export type Request = 'start' | 'pause' | 'resume' | 'restart' | 'home';

export interface Transition {
  to: Status;
  /** The run that takes over: whatever the cover shows, the person's stored one, or a new one. */
  run?: 'cover' | 'stored' | 'new';
  /** Whether a run begins, which the host is told. */
  begins?: boolean;
}

export const FIRST_STATUS: Status = { phase: 'ready', startsItself: true };

/** Null for a request that means nothing just now. */
export function answer(status: Status, request: Request, facts: Facts): Transition | null {
  const { phase } = status;
  const isDemo = facts.pilot === 'demo';
  const playing: Status = { phase: 'playing', seen: facts.visible === true };
  if (phase === 'failed' || (facts.backdrop && (request === 'start' || request === 'restart'))) return null;
  switch (request) {
    case 'start':
      if (isDemo) return { to: playing, run: 'stored', begins: true };
      if (phase === 'ready') return { to: playing, begins: true };
      return answer(status, phase === 'ended' ? 'restart' : 'resume', facts);
    case 'pause':
      // Asking for a pause that already stands makes it last.
      return phase === 'playing' || phase === 'paused' || isDemo
        ? { to: { phase: 'paused', resumesItself: false } }
        : null;
    case 'resume':
      if (phase !== 'paused' || facts.held) return null;
      return { to: isDemo ? { phase: 'ready', startsItself: false } : playing };
    case 'restart':
      return { to: playing, run: isDemo ? 'stored' : 'new', begins: true };
    case 'home':
      return { to: phase === 'ready' ? status : { phase: 'ready', startsItself: false }, run: 'cover' };
  }
}

/** What follows from the facts alone, or null when the status agrees with them. */
export function follow(status: Status, facts: Facts): Transition | null {
  const { visible, focused, held, autoStart, pilot } = facts;
  switch (status.phase) {
    case 'ready':
      return status.startsItself && visible && (autoStart || pilot === 'replay')
        ? answer(status, 'start', facts)
        : null;
    case 'playing':
      if (held || visible === false) {
        const resumesItself = held || pilot === 'replay' || !focused || !status.seen;
        return { to: { phase: 'paused', resumesItself } };
      }
      return visible && !status.seen ? { to: { phase: 'playing', seen: true } } : null;
    case 'paused':
      return status.resumesItself && visible ? answer(status, 'resume', facts) : null;
    default:
      return null;
  }
}
