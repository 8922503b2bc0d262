/// <reference types="vite/client" />
import type { Field, Types } from '@pocket-arcade/core';
import type { Title, TitleText } from '@pocket-arcade/stage';
import { literal, rangeOf, sentencesOf } from './wording.ts';

const TABLES = import.meta.glob<string>('../../packages/core/src/games/*/options.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const MOST_RADIOS = 4;

const COMMON_ARGS = {
  autoStart: false,
  backdrop: false,
  demo: false,
  paused: false,
  muted: false,
  volume: 0.6,
  speed: 1,
};
const COMMON_CONTROLS = {
  volume: { control: { type: 'range', min: 0, max: 1, step: 0.1 } },
  speed: { control: { type: 'number', min: 0.1, max: 32, step: 0.1 } },
  storageKey: { control: 'text' },
  replay: { control: false },
  scores: { control: false },
  store: { control: false },
};

function controlOf(field: Field): object {
  switch (field.type) {
    case 'number':
    case 'whole': {
      const { lowest, highest, or } = field;
      if (!or)
        return {
          control: { type: 'number', min: lowest, max: highest, step: field.type === 'whole' ? 1 : 0.5 },
        };
      // No control takes both a number and a word.
      const numbers = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
      return { control: 'select', options: [...or, ...numbers] };
    }
    case 'choice':
      return {
        control: field.choices.length > MOST_RADIOS || field.initial === null ? 'select' : 'inline-radio',
        options: field.choices,
      };
    case 'text':
      return { control: 'text' };
    case 'flag':
      return { control: 'boolean' };
    default:
      return { control: 'object' };
  }
}

function argTypeOf(field: Field, description: string | undefined): object {
  const table = {
    type: { summary: rangeOf(field).replaceAll('`', '') },
    defaultValue: { summary: literal(field.initial) },
  };
  return { ...controlOf(field), description, table };
}

/**
 * For a title's stories. Each control begins at the prop's default, where Storybook's own first
 * value, such as 0, would be refused.
 */
export function controlsOf<T extends Types, Text extends TitleText>({
  rules,
  theme,
}: Title<T, Text>): {
  args: object;
  argTypes: object;
} {
  const fields = Object.entries(rules.options.fields ?? {});
  const sentences = sentencesOf(TABLES[`../../packages/core/src/games/${rules.id}/options.ts`] ?? '');
  const initials = fields.flatMap(([name, { initial }]) =>
    initial === null ? [] : [[name, initial] as const],
  );
  return {
    args: { ...Object.fromEntries(initials), ...COMMON_ARGS, theme },
    argTypes: {
      ...Object.fromEntries(fields.map(([name, field]) => [name, argTypeOf(field, sentences[name])])),
      ...COMMON_CONTROLS,
    },
  };
}
