import type { Types } from '@pocket-arcade/core';
import {
  forwardRef,
  useEffect,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ForwardRefExoticComponent,
  type PropsWithoutRef,
  type ReactElement,
  type Ref,
  type RefAttributes,
} from 'react';
import type { CommonProps, GameHandle } from '../props.ts';
import { mount, type Mounted } from '../session/mount.ts';
import { focusQuietly } from '../session/presence.ts';
import { createArcadeStore, isStoreOf, type ArcadeStore } from '../store.ts';
import { createTranslate, type TitleText } from '../text.ts';
import type { Title } from '../title.ts';
import { Cabinet } from './cabinet.tsx';
import { Sizer } from './sizer.tsx';

export type GameComponent<T extends Types, Props> = ForwardRefExoticComponent<
  PropsWithoutRef<Props> & RefAttributes<GameHandle<T>>
>;

// React 18 warns of layout effects on a server.
const useEarlyEffect = typeof window === 'undefined' ? useEffect : useLayoutEffect;

/** `id`, `data-` and `aria-` props go to the root element. */
function attributesOf(props: object): object {
  return Object.fromEntries(Object.entries(props).filter(([name]) => /^(id$|data-|aria-)/.test(name)));
}

interface GameProps {
  title: Title<Types>;
  props: CommonProps<Types>;
  handle: Ref<GameHandle<Types>>;
}

function Game({ title, props, handle }: GameProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const [ownStore] = useState(() => createArcadeStore(title.rules));
  const store: ArcadeStore<Types> = isStoreOf(title.rules, props.store) ? props.store : ownStore;
  const state = useSyncExternalStore(store.subscribe, store.getState, store.getInitialState);
  const instructionsId = useId();
  const [mounted, setMounted] = useState<Mounted<Types> | null>(null);
  const live = useRef<Mounted<Types> | null>(null);

  useEarlyEffect(() => {
    if (!root.current) return undefined;
    const game = mount(title, store, root.current);
    live.current = game;
    setMounted(game);
    return () => game.dispose();
  }, [title, store]);
  useEarlyEffect(() => live.current?.update(props), [props, store]);
  useImperativeHandle(handle, () => ({ store, focus: () => root.current && focusQuietly(root.current) }), [
    store,
  ]);

  return (
    <div
      role="application"
      aria-label={createTranslate(title.text, props.text)('name')}
      aria-describedby={instructionsId}
      {...attributesOf(props)}
      ref={root}
      tabIndex={0}
      data-arcade={title.rules.id}
      data-phase={state.phase}
      className={props.className ? `pa-root ${props.className}` : 'pa-root'}
      style={typeof props.style === 'object' ? props.style : undefined}
    >
      <Sizer size={title.size} colour={props.theme?.background ?? title.theme.background} />
      <Cabinet title={title} mounted={mounted} state={state} instructionsId={instructionsId} />
    </div>
  );
}

/** Makes the React component of a title. Its props are the title's options and the common ones. */
export function createComponent<T extends Types, Text extends TitleText, Props extends CommonProps<T>>(
  title: Title<T, Text>,
): GameComponent<T, Props> {
  const Component = forwardRef<GameHandle<T>, Props>((props, handle) => {
    // The shell only carries a title's values from one of its parts to another, and needs no types for them.
    const untyped = { title, props, handle } as unknown as GameProps;
    return <Game {...untyped} />;
  });
  Component.displayName = title.text.name.replaceAll(/\W/g, '');
  return Component;
}
