// A page that has every title, on the browser's own clock.
import { playBack, type Rules, type Types } from '@pocket-arcade/core';
import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import type { Props } from './host.tsx';

export interface Arcade {
  errors: string[];
  /** Shows these titles in place of any others. */
  show(slugs: string[], props: Props): void;
  /** Takes a replay and gives how it ends, both as JSON. */
  playBack(slug: string, replay: string): string;
}

declare global {
  var arcade: Arcade;
}

interface Entry {
  Game: ComponentType<Props>;
  rules: Rules<Types>;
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
    playBack: (slug, replay) => JSON.stringify(playBack(find(slug).rules, JSON.parse(replay))),
  };
}
