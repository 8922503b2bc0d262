import { check, type Types } from '@pocket-arcade/core';
import type { Title, TitleText } from '@pocket-arcade/stage';

/** A longer default, such as a whole level, would fill the table. */
const LONGEST_SHOWN = 200;

const COMMON_ARGS = { autoStart: false, demo: false, paused: false, muted: false, volume: 0.6, speed: 1 };
const COMMON_CONTROLS = {
  volume: { control: { type: 'range', min: 0, max: 1, step: 0.1 } },
  speed: { control: { type: 'number', min: 0.1, max: 32, step: 0.1 } },
  storageKey: { control: 'text' },
  replay: { control: false },
  scores: { control: false },
  store: { control: false },
};

/**
 * For a title's stories. Each control begins at the prop's default, where Storybook's own first
 * value, such as 0, would be refused. `own` has controls for options whose type does not suggest one.
 */
export function controlsOf<T extends Types, Text extends TitleText>(
  { rules, theme }: Title<T, Text>,
  own: object = {},
): { args: object; argTypes: object } {
  const options = Object.entries(check(rules.options, {})).filter(
    ([, value]) => value !== null && JSON.stringify(value).length <= LONGEST_SHOWN,
  );
  return {
    args: { ...Object.fromEntries(options), ...COMMON_ARGS, theme },
    argTypes: { ...COMMON_CONTROLS, ...own },
  };
}
