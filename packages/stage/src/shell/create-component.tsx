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
import type { CommonProps, GameHandle } from '../props.ts';
import { focusQuietly } from '../page/presence.ts';
import { createArcadeStore, isStoreOf } from '../store.ts';
import { createTranslate, type TitleText } from '../text.ts';
import type { Title } from '../title.ts';
import { Parts } from './parts.tsx';
import { Sizer } from './sizer.tsx';
import { useSession } from './use-session.ts';

export type GameComponent<T extends Types, Props> = ForwardRefExoticComponent<
  PropsWithoutRef<Props> & RefAttributes<GameHandle<T>>
>;

/** `id`, `data-` and `aria-` props go to the root element. */
function attributesOf(props: object): object {
  return Object.fromEntries(Object.entries(props).filter(([name]) => /^(id$|data-|aria-)/.test(name)));
}

interface GameProps {
  title: Title<Types>;
  props: CommonProps<Types>;
  handle: Ref<GameHandle<Types> | null>;
}

function Game({ title, props, handle }: GameProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const hostsStore = isStoreOf(title.rules, props.store) ? props.store : null;
  // Making a store begins a run, so there is none unless the host can reach it.
  const needsStore = handle !== null && !hostsStore;
  const ownStore = useMemo(() => (needsStore ? createArcadeStore(title.rules) : null), [title, needsStore]);
  const store = hostsStore ?? ownStore;
  const { session, elements } = useSession(title, props, store, root);
  const { subscribe, getState, getInitialState } = session.shown;
  const shown = useSyncExternalStore(subscribe, getState, getInitialState);
  const instructionsId = useId();
  useImperativeHandle<GameHandle<Types> | null, GameHandle<Types> | null>(
    handle,
    () => store && { store, focus: () => root.current && focusQuietly(root.current) },
    [store],
  );

  return (
    <div
      role="application"
      aria-label={createTranslate(title.text, props.text)('name')}
      aria-describedby={instructionsId}
      {...attributesOf(props)}
      ref={root}
      tabIndex={0}
      data-arcade={title.rules.id}
      data-phase={shown.phase}
      className={props.className ? `pa-root ${props.className}` : 'pa-root'}
      style={typeof props.style === 'object' ? props.style : undefined}
    >
      <Sizer size={title.size} colour={props.theme?.background ?? title.theme.background} />
      <Parts session={session} shown={shown} elements={elements} instructionsId={instructionsId} />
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
