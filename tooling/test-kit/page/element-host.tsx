// The test page's app again, with the custom element in the place of a title's component.
import type { Types } from '@pocket-arcade/core';
import type { ArcadeStore, GameHandle, Title } from '@pocket-arcade/stage';
import { createElement, useImperativeHandle, useRef, type ReactElement, type Ref } from 'react';
import { installHost, type Props } from './host.tsx';

interface Arcade extends HTMLElement {
  store: ArcadeStore<Types>;
}

/** React 19 sets a custom element's properties, and listens for any event that is named after `on`. */
function toElementProp([name, value]: [string, unknown]): [string, unknown] {
  if (typeof value !== 'function') return [name, value];
  return [`onarcade-${name.slice(2).toLowerCase()}`, ({ detail }: CustomEvent) => value(detail) as unknown];
}

/** `title.rules` must be those inside the built element, so that the page can watch them. */
export function installElementHost(title: Title<Types>): void {
  function Game({ ref, ...props }: Props & { ref?: Ref<GameHandle<Types>> }): ReactElement {
    const element = useRef<Arcade>(null);
    useImperativeHandle(ref, () => ({
      get store() {
        return (element.current as Arcade).store;
      },
      focus: () => element.current?.focus({ preventScroll: true }),
    }));
    const given = Object.fromEntries(Object.entries(props).map(toElementProp));
    return createElement('pocket-arcade', { ...given, game: title.rules.id, ref: element });
  }

  installHost(Game, title);
  // A document does not tell of the animations in its shadow roots.
  document.getAnimations = () =>
    host.probes.findAll('[data-arcade]').flatMap((root) => root.getAnimations({ subtree: true }));
}
