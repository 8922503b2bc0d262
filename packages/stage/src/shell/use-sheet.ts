import { SHEET_TEXT } from '../locales/sheet-text.ts';
import { createTranslate } from '../text.ts';
import { useShell, type Shell } from './context.ts';

/** The shell, for the top ten and the works: its `t` also has the words that load with them. */
export function useSheet(): Shell {
  const shell = useShell();
  return { ...shell, t: createTranslate({ ...SHEET_TEXT, ...shell.title.text }, shell.shown.text) };
}
