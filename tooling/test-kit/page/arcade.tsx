// A page that has every title, on the browser's own clock.
import { playBack, type Rules, type Types } from '@pocket-arcade/core';
import { useArcadeStore, type ArcadeStore } from '@pocket-arcade/stage';
import { useState, type ComponentType, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import type { Props } from './host.tsx';

export interface Arcade {
  errors: string[];
  /** Shows these titles in place of any others. */
  show(slugs: string[], props: Props): void;
  /** The same, each with a store that the host makes and reads as it renders. */
  showWithStores(slugs: string[], props: Props): void;
  /** Takes a replay and gives how it ends, both as JSON. */
  playBack(slug: string, replay: string): string;
}

declare global {
  var arcade: Arcade;
}

interface Entry {
  Game: ComponentType<Props>;
  createStore: () => ArcadeStore<Types>;
  rules: Rules<Types>;
}

function WithStore({ entry: { Game, createStore }, props }: { entry: Entry; props: Props }): ReactElement {
  const [store] = useState(createStore);
  const snapshot = useArcadeStore(store, (state) => state.snapshot);
  return (
    <section data-snapshot={JSON.stringify(snapshot)}>
      <Game store={store} {...props} />
    </section>
  );
}

export function installArcade(titles: Record<string, Entry>): void {
  const root = createRoot(document.querySelector('#container') ?? document.body);
  const errors: string[] = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));

  function find(slug: string): Entry {
    const entry = titles[slug];
    if (!entry) throw new Error(`There is no title "${slug}".`);
    return entry;
  }

  globalThis.arcade = {
    errors,
    show(slugs, props) {
      root.render(
        slugs.map((slug) => {
          const { Game } = find(slug);
          return <Game key={slug} onError={(error: Error) => errors.push(error.message)} {...props} />;
        }),
      );
    },
    showWithStores(slugs, props) {
      const onError = (error: Error): number => errors.push(error.message);
      root.render(
        slugs.map((slug) => <WithStore key={slug} entry={find(slug)} props={{ onError, ...props }} />),
      );
    },
    playBack: (slug, replay) => JSON.stringify(playBack(find(slug).rules, JSON.parse(replay))),
  };
}
