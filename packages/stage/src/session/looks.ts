// Loaded only when a host gives a theme or keys. The game does not wait for it.
import { check, oneOf, such, type Schema, type Types } from '@pocket-arcade/core';
import * as v from 'valibot';
import { SHELL_KEYS, type Controls } from '../input/controls.ts';
import type { CommonProps } from '../props.ts';

export { PROBE_CSS, colourWords } from '../view/word-colours.ts';

const KEY_CODE = /^(?!Tab$)[A-Z][A-Za-z\d]+$/;

function isKeyCode(value: unknown): boolean {
  return typeof value === 'string' && KEY_CODE.test(value);
}

function cssValue(property: string, what: string): Schema<string | undefined> {
  // A host's unit tests may have no `CSS`.
  const isCss = (value: unknown): boolean =>
    typeof value === 'string' && (globalThis.CSS?.supports?.(property, value) ?? true);
  return v.optional(such<string>(what, isCss));
}

/** Throws a sentence that names a key or a colour that is wrong. */
export function checkLooks<T extends Types>({ bindings }: Controls<T>, props: CommonProps<T>): void {
  const colour = cssValue('color', 'a CSS colour');
  const font = cssValue('font-family', 'a CSS font family');
  const codes = such('one or more key codes such as "KeyW", other than "Tab"', (value) =>
    [value].flat().every(isKeyCode),
  );
  const actions = Object.keys({ ...SHELL_KEYS, ...bindings });
  for (const action of Object.keys(props.keys ?? {})) check(oneOf(actions), action, 'Each name in keys');
  check(
    v.object({
      keys: v.optional(v.object(Object.fromEntries(actions.map((action) => [action, v.optional(codes)])))),
      theme: v.optional(v.object({ background: colour, ink: colour, accent: colour, font })),
    }),
    props,
  );
}
