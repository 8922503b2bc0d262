// What loads for words that are not plain English.
import { TEXT } from '../text.ts';

export { SILKSCREEN_ACCENTS as fonts } from '@pocket-arcade/stage';

/** The owner's name may stand in any of the words that a town is made with. */
export const spare: Record<string, readonly string[]> = Object.fromEntries(
  Object.keys(TEXT)
    .filter((key) => key.startsWith('town'))
    .map((key) => [key, ['name']]),
);
