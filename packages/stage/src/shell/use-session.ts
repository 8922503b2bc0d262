import type { Types } from '@pocket-arcade/core';
import { useEffect, useInsertionEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { openCabinet } from '../cabinet/cabinet.ts';
import { findElements, type Elements } from '../page/elements.ts';
import type { CommonProps } from '../props.ts';
import { BROWSER } from '../session/platform.ts';
import { createSession, type Session } from '../session/session.ts';
import { connect, type ArcadeStore } from '../store.ts';
import type { Title } from '../title.ts';

// React 18 warns of layout effects on a server.
const useEarlyEffect = typeof window === 'undefined' ? useEffect : useLayoutEffect;

/** What ties a session to a page. It lasts while React only hides the game. */
interface Tie {
  root: HTMLElement | null;
  isShown: boolean;
  store?: { of: ArcadeStore<Types> | null; disconnect?: () => void };
}

/**
 * A session for as long as the component keeps its state, and a cabinet for as long as React shows it.
 * Suspense and Activity clean effects up as an unmounting does, and only the elements tell them apart.
 */
export function useSession(
  title: Title<Types>,
  props: CommonProps<Types>,
  store: ArcadeStore<Types> | null,
  root: RefObject<HTMLElement | null>,
): { session: Session<Types>; elements: Elements | null } {
  const [session] = useState(() => createSession(title, BROWSER));
  const [elements, setElements] = useState<Elements | null>(null);
  const tie = useRef<Tie>({ root: null, isShown: false });

  useEarlyEffect(() => session.setProps(props), [session, props]);

  useEarlyEffect(() => {
    const { current } = tie;
    if (current.store?.of === store) return;
    current.store?.disconnect?.();
    current.store = { of: store, disconnect: store ? connect(store, session) : undefined };
  }, [session, store]);

  useEarlyEffect(() => {
    if (!root.current) return undefined;
    const { current } = tie;
    const life = new AbortController();
    const found = findElements(root.current);
    Object.assign(current, { root: found.root, isShown: true });
    session.guard(() => openCabinet(session, found, life.signal));
    setElements(found);
    return () => {
      current.isShown = false;
      life.abort();
    };
  }, [session, root]);

  function closeOnceRemoved(): () => void {
    const { current } = tie;
    return () =>
      queueMicrotask(() => {
        if (current.isShown || current.root?.isConnected) return;
        session.close();
        current.store?.disconnect?.();
        current.store = undefined;
      });
  }
  // A game that is removed while hidden gets one of these cleaned up. Which one depends on what hid it.
  useEffect(closeOnceRemoved, [session]);
  useInsertionEffect(closeOnceRemoved, [session]);

  return { session, elements };
}
