import type { Types } from '@pocket-arcade/core';
import {
  forwardRef,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
  useSyncExternalStore,
  type ForwardRefExoticComponent,
  type PropsWithoutRef,
  type ReactElement,
  type Ref,
  type RefAttributes,
} from 'react';
import { focusQuietly } from '../page/focus.ts';
import type { CommonProps, GameHandle } from '../props.ts';
import { BROWSER, type Platform } from '../session/platform.ts';
import { toError } from '../session/session.ts';
import { createArcadeStore, isStoreOf } from '../store.ts';
import { createTranslate, type TitleText } from '../text.ts';
import type { Title } from '../title.ts';
import { Boundary } from './boundary.tsx';
import { BrokenFrame, Frame } from './frame.tsx';
import { Parts } from './parts.tsx';
import { useSession } from './use-session.ts';

export type GameComponent<T extends Types, Props> = ForwardRefExoticComponent<
  PropsWithoutRef<Props> & RefAttributes<GameHandle<T>>
>;

interface GameProps {
  title: Title<Types>;
  platform: Platform;
  props: CommonProps<Types>;
  handle: Ref<GameHandle<Types> | null>;
}

function Game({ title, platform, props, handle }: GameProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const hostsStore = isStoreOf(title.rules, props.store) ? props.store : null;
  // Making a store begins a run, so there is none unless the host can reach it.
  const needsStore = handle !== null && !hostsStore;
  const ownStore = useMemo(() => (needsStore ? createArcadeStore(title.rules) : null), [title, needsStore]);
  const store = hostsStore ?? ownStore;
  const { session, cabinet } = useSession(title, platform, props, store, root);
  const { subscribe, getState, getInitialState } = session.shown;
  const shown = useSyncExternalStore(subscribe, getState, getInitialState);
  const instructionsId = useId();
  useImperativeHandle<GameHandle<Types> | null, GameHandle<Types> | null>(
    handle,
    () => store && { store, focus: () => root.current && focusQuietly(root.current) },
    [store],
  );

  return (
    <Frame
      title={title}
      props={props}
      phase={shown.phase}
      root={root}
      role="application"
      aria-describedby={instructionsId}
      tabIndex={0}
    >
      <Parts
        session={session}
        shown={shown}
        cabinet={cabinet}
        isBackdrop={props.backdrop === true}
        t={createTranslate(title.text, props.text)}
        instructionsId={instructionsId}
      />
    </Frame>
  );
}

/** Whatever goes wrong inside, the host keeps its page. */
function GuardedGame(game: GameProps): ReactElement {
  const { title, props } = game;
  function onError(thrown: unknown): void {
    if (typeof props.onError === 'function') queueMicrotask(() => props.onError?.(toError(thrown)));
  }
  const fallback = (thrown: unknown): ReactElement => (
    <BrokenFrame title={title} props={props} message={toError(thrown).message} />
  );
  return (
    <Boundary onError={onError} fallback={fallback}>
      <Game {...game} />
    </Boundary>
  );
}

export function componentOn<T extends Types, Text extends TitleText, Props extends CommonProps<T>>(
  platform: Platform,
  title: Title<T, Text>,
): GameComponent<T, Props> {
  const Component = forwardRef<GameHandle<T>, Props>((props, handle) => {
    // The shell only carries a title's values from one of its parts to another, and needs no types for them.
    const untyped = { title, platform, props, handle } as unknown as GameProps;
    return <GuardedGame {...untyped} />;
  });
  Component.displayName = title.text.name.replace(/\W/g, '');
  return Component;
}

/** Makes the React component of a title whose rules save nothing. It leaves the code for saves out of a bundle. */
export function createComponentWithoutSaves<
  T extends Types,
  Text extends TitleText,
  Props extends CommonProps<T>,
>(title: Title<T, Text>): GameComponent<T, Props> {
  return componentOn(BROWSER, title);
}
