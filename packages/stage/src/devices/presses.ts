// What a press means, whichever device it came from.
import type { Direction, Types } from '@pocket-arcade/core';
import type { Binding } from '../input/controls.ts';
import type { SeatIndex } from '../input/hub.ts';
import type { Session } from '../session/session.ts';
import { closeSheet } from '../session/sheets.ts';

/** Whether the devices are steering the game, and not its menus. */
export function isSteering<T extends Types>(session: Session<T>): boolean {
  return session.phase() === 'playing' && session.runs()?.pilot().kind === 'person';
}

export function seatFor<T extends Types>({ title, shown }: Session<T>, second = false): SeatIndex {
  return second && title.controls.players?.(shown.getState().options) === 2 ? 1 : 0;
}

/** What a button of a device means to the rules. That differs only for a direction, in a scene that is turned. */
export function turn<T extends Types>({ title, shown }: Session<T>, button: string): string {
  return (shown.getState().tall && title.controls.turned?.[button as Direction]) || button;
}

export function trigger<T extends Types>(
  session: Session<T>,
  source: string,
  seat: SeatIndex,
  binding: Binding<T>,
): void {
  if (binding.button) session.input.hold(source, seat, turn(session, binding.button));
  if (binding.command) session.input.send(binding.command);
  binding.act?.(session.runs()?.pilot().run.state);
}

export function togglePause<T extends Types>(session: Session<T>): void {
  if (session.shown.getState().sheet) closeSheet(session);
  else if (session.phase() === 'paused') session.resume();
  else session.pause();
}

/** What Enter does when no button has the focus. */
export function proceed<T extends Types>(session: Session<T>): void {
  if (session.shown.getState().sheet) closeSheet(session);
  else if (session.phase() === 'failed') session.restart();
  else session.start();
}
