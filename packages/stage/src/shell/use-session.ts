import type { Types } from '@pocket-arcade/core';
import { useEffect, useInsertionEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { openCabinet, type Cabinet } from '../cabinet/cabinet.ts';
import { findElements } from '../page/elements.ts';
import { watchNearness } from '../page/nearness.ts';
import { hasModernArrays, isModernBrowser } from '../page/support.ts';
import { part } from '../part.ts';
import type { CommonProps } from '../props.ts';
import type { ContestPart } from '../session/contract.ts';
import type { Platform } from '../session/platform.ts';
import { createSession, type Session } from '../session/session.ts';
import { connect, type ArcadeStore } from '../store.ts';
import { createTranslate } from '../text.ts';
import type { Title } from '../title.ts';
import { PRESSED } from './screens.tsx';

const CONTEST: ContestPart = part(() => import('./contest/contest.ts'));

// React 18 warns of layout effects on a server.
const useEarlyEffect = typeof window === 'undefined' ? useEffect : useLayoutEffect;

/** What ties a session to a page. It lasts while React only hides the game. */
interface Tie {
  root: HTMLElement | null;
  isShown: boolean;
  store?: { of: ArcadeStore<Types> | null; disconnect?: () => void };
}

export interface Mounted {
  session: Session<Types>;
  cabinet: Cabinet | null;
}

/**
 * A session for as long as the component keeps its state, and a cabinet for as long as React shows it.
 * Neither does any work until the game nears the screen, unless a host has a store to look at.
 */
export function useSession(
  title: Title<Types>,
  platform: Platform,
  props: CommonProps<Types>,
  store: ArcadeStore<Types> | null,
  root: RefObject<HTMLElement | null>,
): Mounted {
  const [session] = useState(() => createSession(title, platform, CONTEST));
  const [isNear, setNear] = useState(false);
  const [cabinet, setCabinet] = useState<Cabinet | null>(null);
  const tie = useRef<Tie>({ root: null, isShown: false });
  const isAwake = isNear || store !== null;
  const isBackdrop = props.backdrop === true;

  useEarlyEffect(() => {
    if (isAwake && hasModernArrays()) session.setProps(props);
  }, [session, props, isAwake]);

  useEarlyEffect(() => {
    const { current } = tie;
    if (current.store?.of === store) return;
    current.store?.disconnect?.();
    current.store = { of: store, disconnect: store ? connect(store, session) : undefined };
  }, [session, store]);

  useEarlyEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    const { current } = tie;
    const life = new AbortController();
    Object.assign(current, { root: element, isShown: true });
    if (!isNear) {
      watchNearness(element, life.signal, (near) => (near ? setNear(true) : session.setVisible(false)));
    } else {
      try {
        if (!isModernBrowser())
          throw new Error(createTranslate(session.title.text, session.shown.getState().text)('tooOld'));
        setCabinet(openCabinet(session, findElements(element), isBackdrop, PRESSED, life.signal));
      } catch (error) {
        life.abort();
        throw error;
      }
    }
    return () => {
      current.isShown = false;
      life.abort();
    };
  }, [session, root, isNear, isBackdrop]);

  // A challenge's link leads to its game, as an anchor's would.
  const isShared = props.share === true;
  useEffect(() => {
    if (isShared && location.hash.includes(`arcade=${title.rules.id}.`))
      root.current?.scrollIntoView({ block: 'nearest' });
  }, [title, root, isShared]);

  // Suspense and Activity clean effects up as an unmounting does, and only the elements tell them apart.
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

  return { session, cabinet };
}
