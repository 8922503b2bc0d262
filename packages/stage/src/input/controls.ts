import type { Direction, Types } from '@pocket-arcade/core';

/** The buttons of a standard gamepad. Its direction pad and left stick are always the directions. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
} as const;

/** One thing that a player can do: hold a button, or send a command. */
export interface Binding<T extends Types> {
  /** Each is a `KeyboardEvent.code`. The first is shown in hints. */
  keys: readonly string[];
  /** Its keys in an upright frame, if it has others there. */
  tallKeys?: readonly string[];
  pad?: readonly number[];
  /** `up`, `down`, `left` and `right` also drive the seat's `move`. */
  button?: T['button'];
  command?: T['command'];
  /** For what only the title's screens do, such as opening a map. It is given the run's state. */
  act?(state: T['state']): void;
  /** The keys belong to the second player. When one person plays alone, they are theirs too. */
  second?: boolean;
}

export interface Controls<T extends Types, Action extends string = string> {
  bindings: Record<Action, Binding<T>>;
  /** For a title that turns its scene in an upright frame: the rules' direction for each of the screen's. */
  turned?: Partial<Record<Direction, Direction>>;
  /** With two, each has a half of the scene to touch, and a gamepad of their own. */
  players?(options: T['options']): 1 | 2;
}

export const SHELL_KEYS = { pause: ['KeyP', 'Escape'], mute: ['KeyM'] } as const;
export type ShellAction = keyof typeof SHELL_KEYS;

export type KeyOverrides = Partial<Record<string, string | readonly string[]>>;

/** The keys of each action. A key does one thing: the host's choice first, then the title's. */
export function assignKeys<T extends Types>(
  controls: Controls<T>,
  { keys: overrides, tall }: { keys: KeyOverrides; tall: boolean },
): Map<string, string> {
  const own = Object.entries(controls.bindings).map(
    ([action, { keys, tallKeys = keys }]) => [action, tall ? tallKeys : keys] as const,
  );
  const defaults = [...Object.entries(SHELL_KEYS), ...own].filter(([action]) => !overrides[action]);
  const actions = new Map<string, string>();
  for (const [action, codes = []] of [...defaults, ...Object.entries(overrides)]) {
    for (const code of [codes].flat()) actions.set(code, action);
  }
  return actions;
}

const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** What is printed on a key, as far as is known of this keyboard's layout. */
export function nameKey(code: string, layout: Record<string, string>): string {
  return layout[code] ?? KEY_NAMES[code] ?? code.replace(/^Key|^Digit|Left$|Right$/, '');
}
