import {
  check,
  flag,
  isSame,
  numberBetween,
  oneOf,
  playedPart,
  seedNumber,
  such,
  text,
  type Rules,
  type Schema,
  type Types,
} from '@pocket-arcade/core';
import * as v from 'valibot';
import { SHELL_KEYS } from '../input/controls.ts';
import type { CommonProps } from '../props.ts';
import { isStoreOf } from '../store.ts';
import type { Title } from '../title.ts';
import type { Owner } from '../view/view.ts';
import type { Platform } from './platform.ts';

type Defaulted = 'autoStart' | 'backdrop' | 'demo' | 'paused' | 'volume' | 'speed' | 'storageKey';

/** The props, checked and with their defaults. */
export type Settings<T extends Types> = CommonProps<T> &
  Required<Pick<CommonProps<T>, Defaulted>> & { options: T['options']; owner: Owner | null };

const KEY_CODE = /^(?!Tab$)[A-Z][A-Za-z\d]+$/;

function isKeyCode(value: unknown): boolean {
  return typeof value === 'string' && KEY_CODE.test(value);
}

function cssValue({ isCss }: Platform, property: string, what: string): Schema<string | undefined> {
  return v.optional(such<string>(what, (value) => typeof value === 'string' && isCss(property, value)));
}

/** An object in which whichever of the names are there fit a schema. */
function tableOf(schema: Schema<unknown>, names: string[]): Schema<object | undefined> {
  return v.optional(v.object(Object.fromEntries(names.map((name) => [name, v.optional(schema)]))));
}

/** Checks the props, or throws a sentence that names the one that is wrong. */
export function readSettings<T extends Types>(
  title: Title<T>,
  props: CommonProps<T>,
  platform: Platform,
  owner: Owner | null,
): Settings<T> {
  const off = v.optional(flag(), false);
  const aFunction = such('a function', (value) => typeof value === 'function');
  const callback = v.optional(aFunction);
  const colour = cssValue(platform, 'color', 'a CSS colour');
  const codes = such('one or more key codes such as "KeyW", other than "Tab"', (value) =>
    [value].flat().every(isKeyCode),
  );
  const actions = Object.keys({ ...SHELL_KEYS, ...title.controls.bindings });
  for (const action of Object.keys(props.keys ?? {})) check(oneOf(actions), action, 'Each name in keys');
  const { backdrop, autoStart, demo, paused, volume, speed, storageKey } = check(
    v.object({
      seed: v.optional(seedNumber()),
      autoStart: off,
      demo: off,
      backdrop: off,
      paused: off,
      muted: v.optional(flag()),
      volume: v.optional(numberBetween(0, 1), 0.6),
      speed: v.optional(numberBetween(0.1, 32), 1),
      keys: tableOf(codes, actions),
      text: tableOf(text(), Object.keys(props.text ?? {})),
      theme: v.optional(
        v.object({
          background: colour,
          ink: colour,
          accent: colour,
          font: cssValue(platform, 'font-family', 'a CSS font family'),
        }),
      ),
      storageKey: v.optional(
        such<string | false>('text, or false', (value) => value === false || typeof value === 'string'),
        'default',
      ),
      scores: v.optional(v.object({ list: aFunction, submit: aFunction })),
      store: v.optional(such("a store from this title's factory", (value) => isStoreOf(title.rules, value))),
      onStart: callback,
      onEvent: callback,
      onEnd: callback,
      onWork: callback,
      onError: callback,
    }),
    props,
  );
  const options = check(title.rules.options, props);
  const settings = { ...props, backdrop, autoStart, demo, paused, volume, speed, storageKey, options, owner };
  return backdrop
    ? {
        ...settings,
        demo: true,
        autoStart: false,
        replay: null,
        storageKey: false,
        scores: undefined,
        owner: null,
      }
    : settings;
}

/** Whether two settings describe the same game, so that going from one to the other restarts nothing. */
export function isSameGame<T extends Types>(
  rules: Rules<T>,
  before: Settings<T>,
  after: Settings<T>,
): boolean {
  const game = ({ backdrop, seed, replay, storageKey, options }: Settings<T>): unknown[] => [
    backdrop,
    seed,
    replay ?? null,
    storageKey,
    playedPart(rules.options, options),
  ];
  return isSame(game(before), game(after));
}
