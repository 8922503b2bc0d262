import { SHELL_TEXT, type Locale } from '@pocket-arcade/stage';
import { TEXT, type Text } from '../text.ts';
import { world, type WorldWords } from './world/english.ts';

/** Every string of the game, its shell and its world, in English: what a translation starts from. */
export const text: Locale<Text> & WorldWords = { ...SHELL_TEXT, ...TEXT, ...world };
