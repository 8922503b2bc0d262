import { SHELL_TEXT, type Locale } from '@pocket-arcade/stage';
import { TEXT, type Text } from '../text.ts';

/** Every string of the game and its shell, in English: what a translation starts from. */
export const text: Locale<Text> = { ...SHELL_TEXT, ...TEXT };
