import type { Types } from '@pocket-arcade/core';
import type { Session } from './session.ts';
import type { Sheet } from './shown.ts';

/** The games that go on by themselves once their sheet is closed. */
const interrupted = new WeakSet<object>();

/** Opens a sheet over the game, which pauses. */
export function openSheet<T extends Types>(session: Session<T>, sheet: Sheet): void {
  if (session.phase() === 'playing') {
    session.pause();
    // Where a moment's inattention could lose the game, the player says when they are ready.
    if (session.title.rules.endless || sheet.kind === 'giveUp') interrupted.add(session);
  } else if (!session.shown.getState().sheet) interrupted.delete(session);
  session.shown.setState({ sheet });
}

export function closeSheet<T extends Types>(session: Session<T>): void {
  session.shown.setState({ sheet: null });
  if (interrupted.delete(session)) session.resume();
}

/** A visitor's wish to begin again or to leave. Where that would destroy progress, they are asked first. */
export function giveUp<T extends Types>(session: Session<T>, request: 'restart' | 'home'): void {
  const { phase, pilot } = session.shown.getState();
  const isKept = request === 'home' && session.title.rules.save !== undefined;
  if (phase === 'ended' || pilot !== 'person' || isKept) session[request]();
  else openSheet(session, { kind: 'giveUp', request });
}
