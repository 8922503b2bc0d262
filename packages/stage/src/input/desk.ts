import type { Types } from '@pocket-arcade/core';
import type { Game } from '../session/game.ts';
import type { UiStore } from '../session/ui.ts';
import type { ArcadeStore } from '../store.ts';
import type { Title } from '../title.ts';
import type { Elements } from '../view/elements.ts';
import type { Binding } from './controls.ts';
import type { SeatIndex } from './hub.ts';

/** What every device works on. */
export interface Desk<T extends Types> {
  title: Title<T>;
  store: ArcadeStore<T>;
  ui: UiStore<T>;
  elements: Elements;
  withGame: (task: (game: Game<T>) => void) => void;
}

/** Whether the devices are steering the game, and not its menus. */
export function isSteering<T extends Types>({ store }: Desk<T>): boolean {
  const { phase, pilot } = store.getState();
  return phase === 'playing' && pilot === 'person';
}

export function seatFor<T extends Types>({ title, store }: Desk<T>, second = false): SeatIndex {
  return second && title.controls.players?.(store.getState().options) === 2 ? 1 : 0;
}

export function trigger<T extends Types>(
  desk: Desk<T>,
  source: string,
  seat: SeatIndex,
  binding: Binding<T>,
): void {
  desk.withGame(({ input }) => {
    if (binding.button) input.hold(source, seat, binding.button);
    if (binding.command) input.send(binding.command);
  });
}

export function togglePause<T extends Types>({ store, ui }: Desk<T>): void {
  const { phase, pause, resume } = store.getState();
  if (ui.getState().showingTopTen) ui.setState({ showingTopTen: false });
  else if (phase === 'paused') resume();
  else pause();
}

/** What Enter does when no button has the focus. */
export function proceed<T extends Types>({ store, ui }: Desk<T>): void {
  const { phase, start, resume, restart, pilot } = store.getState();
  if (ui.getState().showingTopTen) ui.setState({ showingTopTen: false });
  else if (phase === 'ready' || pilot === 'demo') start();
  else if (phase === 'paused') resume();
  else if (phase !== 'playing') restart();
}
