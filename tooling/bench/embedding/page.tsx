// The React page that hosts each Pong alike.
import { useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { probes } from '../../test-kit/page/probes.ts';
import type { Running } from './pong.ts';

export interface Embedding {
  /** When the game now mounted first drew on a canvas in the page, in milliseconds since navigation. */
  drewAt: number;
  running?: Running;
  held: typeof probes.held;
  mount(): void;
  unmount(): void;
}

declare global {
  var embedding: Embedding;
}

function watchDrawing(prototype: object, methods: string[]): void {
  for (const name of methods) {
    const apply = (
      method: Function,
      context: { canvas: { isConnected?: boolean } },
      args: unknown[],
    ): unknown => {
      if (context.canvas.isConnected) embedding.drewAt ||= performance.now();
      return Reflect.apply(method, context, args);
    };
    Reflect.set(prototype, name, new Proxy(Reflect.get(prototype, name) as Function, { apply }));
  }
}

/** Wraps an engine as a host would have to. */
export function wrap(start: (parent: HTMLElement) => Running): ComponentType {
  return function Wrapped(): ReactElement {
    const parent = useRef<HTMLDivElement>(null);
    useEffect(() => (parent.current ? run(start, parent.current) : undefined), []);
    return <div ref={parent} />;
  };
}

function run(start: (parent: HTMLElement) => Running, parent: HTMLElement): () => void {
  const running = start(parent);
  embedding.running = running;
  return () => running.destroy();
}

export function install(Game: ComponentType<{ autoStart: boolean }>): void {
  const root = createRoot(document.querySelector('#container') ?? document.body);
  globalThis.embedding = {
    drewAt: 0,
    held: probes.held,
    mount() {
      embedding.drewAt = 0;
      flushSync(() => root.render(<Game autoStart />));
    },
    unmount: () => flushSync(() => root.render(null)),
  };
  watchDrawing(CanvasRenderingContext2D.prototype, ['fill', 'fillRect', 'drawImage']);
  watchDrawing(WebGLRenderingContext.prototype, ['drawElements', 'drawArrays']);
  if (!location.search.includes('empty')) embedding.mount();
}
