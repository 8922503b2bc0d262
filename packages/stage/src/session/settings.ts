import {
  check,
  flag,
  isSame,
  numberBetween,
  playedPart,
  seedNumber,
  such,
  text,
  type Rules,
  type Types,
} from '@pocket-arcade/core';
import * as v from 'valibot';
import type { CommonProps } from '../props.ts';
import { isStoreOf } from '../store.ts';
import type { Title } from '../title.ts';
import type { Owner } from '../view/view.ts';

type Defaulted = 'autoStart' | 'backdrop' | 'demo' | 'paused' | 'volume' | 'speed' | 'storageKey';

/** The props, checked and with their defaults. */
export type Settings<T extends Types> = CommonProps<T> &
  Required<Pick<CommonProps<T>, Defaulted>> & { options: T['options']; owner: Owner | null };

/** Checks the props, or throws a sentence that names the one that is wrong. */
export function readSettings<T extends Types>(
  title: Title<T>,
  props: CommonProps<T>,
  owner: Owner | null,
): Settings<T> {
  const off = v.optional(flag(), false);
  const aFunction = such('a function', (value) => typeof value === 'function');
  const callback = v.optional(aFunction);
  const words = Object.keys(props.text ?? {}).map((key) => [key, v.optional(text())] as const);
  const isHosted = 'server' in Object(props.scores);
  const { backdrop, autoStart, demo, paused, volume, speed, storageKey } = check(
    v.object({
      seed: v.optional(seedNumber()),
      autoStart: off,
      demo: off,
      backdrop: off,
      paused: off,
      share: off,
      daily: off,
      muted: v.optional(flag()),
      volume: v.optional(numberBetween(0, 1), 0.6),
      speed: v.optional(numberBetween(0.1, 32), 1),
      text: v.optional(v.object(Object.fromEntries(words))),
      storageKey: v.optional(
        such<string | false>('text, or false', (value) => value === false || typeof value === 'string'),
        'default',
      ),
      scores: v.optional(v.object(isHosted ? { server: text() } : { list: aFunction, submit: aFunction })),
      store: v.optional(such("a store from this title's factory", (value) => isStoreOf(title.rules, value))),
      onStart: callback,
      onEvent: callback,
      onEnd: callback,
      onWork: callback,
      onError: callback,
    }),
    props,
  );
  const options = check(title.rules.options, { ...props, ...title.optionsFrom?.(props)?.get() });
  const settings = { ...props, backdrop, autoStart, demo, paused, volume, speed, storageKey, options, owner };
  return backdrop
    ? {
        ...settings,
        demo: true,
        autoStart: false,
        replay: null,
        storageKey: false,
        scores: undefined,
        share: false,
        daily: false,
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
  const game = ({ backdrop, daily, seed, replay, storageKey, options }: Settings<T>): unknown[] => [
    backdrop,
    !daily,
    seed,
    replay ?? null,
    storageKey,
    playedPart(rules.options, options),
  ];
  return isSame(game(before), game(after));
}
