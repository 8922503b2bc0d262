import { FRAME_TEXT } from '../text.ts';
import { CONTEST_TEXT } from './contest-text.ts';
import { SHEET_TEXT } from './sheet-text.ts';

/** No game loads these: a keycap shows its key's own name, unless the host has a word for it. */
const UNLOADED_TEXT = {
  /** The table's language, as a tag such as `de` or `pt-BR`. */
  lang: 'en',
  keySpace: 'Space',
  keyEnter: 'Enter',
  keyBackspace: 'Backspace',
  keyDelete: 'Delete',
  keyEsc: 'Esc',
  keyShift: 'Shift',
  keyControl: 'Control',
} as const;

export type ShellTextKey = keyof (typeof FRAME_TEXT &
  typeof SHEET_TEXT &
  typeof CONTEST_TEXT &
  typeof UNLOADED_TEXT);

/** All of a title's words and the shell's, in one language. */
export type Locale<Text = object> = Readonly<Record<keyof Text | ShellTextKey, string>>;

export const SHELL_TEXT: Locale = { ...UNLOADED_TEXT, ...FRAME_TEXT, ...SHEET_TEXT, ...CONTEST_TEXT };
