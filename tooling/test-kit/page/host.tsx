// The test page's own app: it mounts a title as a host would, and watches its rules from outside.
import { boardOf, toInput, type Input, type Replay, type Types } from '@pocket-arcade/core';
import type { GameHandle, Title } from '@pocket-arcade/stage';
import React, { StrictMode, type ComponentType, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { probes } from './probes.ts';
import { skimViews, type Skimming } from './skimming.ts';

export type Props = Record<string, unknown>;

export interface Log {
  starts: number;
  events: Types['event'][];
  endings: { result: unknown; replay: Replay; pilot: string }[];
  errors: string[];
}

export interface Host {
  title: Title<Types>;
  probes: typeof probes;
  skimming: Skimming;
  log: Log;
  handles: (GameHandle<Types> | null)[];
  /** The state of the run that was last begun or stepped. */
  state: unknown;
  /** What the rules were given at each tick, the newest last. */
  inputs: Input<Types>[];
  ticks: number;
  /** Lets the autopilot's moves stand in for the person's. */
  autopilot: boolean;
  /** How many ticks the autopilot plays in each. Unlike `speed`, this leaves the run ranked. */
  hurry: number;
  /** The element that games are mounted in. */
  container: HTMLElement;
  /** Renders one game for each set of props, in StrictMode and with new callbacks each time. */
  render(...games: Props[]): void;
  hydrate(props: Props): void;
  unmount(): void;
  frames(count: number, milliseconds?: number): void;
  /** Resolves once no game is loading what its first press asked for. */
  equipped(): Promise<void>;
  /** The board of the first game's options. */
  board(): string;
  canvas(): HTMLCanvasElement | null;
  /** The first game's picture, scaled to a size, as RGBA bytes. */
  pixels(width: number, height: number): number[];
}

declare global {
  var host: Host;
}

const REMEMBERED_INPUTS = 600;

function watchRules({ rules, autopilot }: Title<Types>): void {
  const real = { ...rules };
  rules.init = (setup) => (host.state = real.init(setup));
  rules.step = (state, tick) => {
    host.state = state;
    host.ticks += 1;
    if (host.inputs.push({ seats: tick.seats, commands: tick.commands }) > REMEMBERED_INPUTS)
      host.inputs.shift();
    if (!host.autopilot) return real.step(state, tick);
    for (let step = 0; step < host.hurry && real.result(state) === null; step++)
      real.step(state, { ...tick, ...toInput(autopilot(state)) });
  };
}

/** React's development build takes a stack for each element, unless it has taken many. Its warnings need none. */
function stopOwnerStacks(): void {
  const internals = Reflect.get(
    React,
    '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE',
  ) as object;
  Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', { get: () => Infinity, set() {} });
}

export function installHost(Game: ComponentType<Props>, title: Title<Types>): void {
  const log: Log = { starts: 0, events: [], endings: [], errors: [] };
  let root: Root | null = null;

  function game(props: Props, index: number): ReactElement {
    return (
      <Game
        key={index}
        ref={(handle: GameHandle<Types> | null) => void (host.handles[index] = handle)}
        onStart={() => (log.starts += 1)}
        onEvent={(event: Types['event']) => log.events.push(event)}
        onEnd={(ending: Log['endings'][number]) => log.endings.push(ending)}
        onError={(error: Error) => log.errors.push(error.message)}
        {...props}
      />
    );
  }

  globalThis.host = {
    title,
    probes,
    skimming: skimViews(title),
    log,
    handles: [],
    state: null,
    inputs: [],
    ticks: 0,
    autopilot: false,
    hurry: 1,
    container: document.querySelector('#container') ?? document.body,
    render(...games) {
      root ??= createRoot(host.container);
      flushSync(() => root?.render(<StrictMode>{games.map(game)}</StrictMode>));
    },
    hydrate(props) {
      root = hydrateRoot(host.container, <Game {...props} />, { onRecoverableError: reportError });
    },
    unmount() {
      root?.unmount();
      root = null;
    },
    frames(count, milliseconds = 1000 / 60) {
      for (let frame = 0; frame < count; frame++) probes.frame(milliseconds);
    },
    async equipped() {
      while (probes.findAll('[data-loading]', host.container).length > 0)
        await new Promise((resolve) => setTimeout(resolve, 2));
    },
    board: () =>
      title.scoring
        ? boardOf(title.rules, title.scoring, host.handles[0]?.store.getState().options ?? {})
        : '',
    canvas: () => (probes.findAll('canvas', host.container)[0] as HTMLCanvasElement | undefined) ?? null,
    pixels(width, height) {
      // A WebGL canvas can be read only in the task that drew it.
      probes.frame(0);
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      const canvas = host.canvas();
      if (!copy || !canvas) return [];
      copy.imageSmoothingQuality = 'medium';
      copy.drawImage(canvas, 0, 0, width, height);
      return [...copy.getImageData(0, 0, width, height).data];
    },
  };
  watchRules(title);
  stopOwnerStacks();
  // React's one listener on the document is the page's, and not a game's.
  createRoot(document.createElement('div')).unmount();
}
