// The props of every title, as the element and the frame take them.
import type { FieldKind, Fields, Types } from '@pocket-arcade/core';
import type { CommonProps } from '@pocket-arcade/stage';

/** Callbacks are events, and the element has a store, a class and a style of its own. */
type Settable = Exclude<keyof CommonProps<Types>, `on${string}` | 'store' | 'className' | 'style'>;

/** The type makes this table follow the component's props. */
export const COMMON_PROPS: Record<Settable, FieldKind> = {
  profile: { type: 'data', shape: 'profile' },
  seed: { type: 'whole', lowest: Number.MIN_SAFE_INTEGER, highest: Number.MAX_SAFE_INTEGER },
  autoStart: { type: 'flag' },
  demo: { type: 'flag' },
  backdrop: { type: 'flag' },
  replay: { type: 'data', shape: 'replay' },
  paused: { type: 'flag' },
  muted: { type: 'flag' },
  volume: { type: 'number', lowest: 0, highest: 1 },
  speed: { type: 'number', lowest: 0.1, highest: 32 },
  keys: { type: 'data', shape: 'keys' },
  text: { type: 'data', shape: 'text' },
  theme: { type: 'data', shape: 'theme' },
  storageKey: { type: 'data', shape: 'namespace' },
  scores: { type: 'data', shape: 'scores' },
  share: { type: 'flag' },
  daily: { type: 'flag' },
};

export type Kinds = Record<string, FieldKind>;

export function propsOf(options: Fields): Kinds {
  return { ...COMMON_PROPS, ...options };
}

/** Whether a prop may be given as the address of a JSON file. */
export function takesAddress(kind: FieldKind): boolean {
  return kind.type === 'data' && ['profile', 'replay', 'world', 'mazes'].includes(kind.shape);
}

/** Whether a prop can carry someone's words, which the frame does not take from its address. */
export function holdsWords(kind: FieldKind): boolean {
  return kind.type === 'list' ? holdsWords(kind.of) : kind.type === 'text' || kind.type === 'data';
}
