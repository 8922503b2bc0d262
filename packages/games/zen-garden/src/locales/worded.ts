// What loads for words that are not plain English.
import type { Worded } from '@pocket-arcade/stage';
import { TEXT } from '../text.ts';

export { SILKSCREEN_ACCENTS as fonts } from '@pocket-arcade/stage';
export { WORDED_CSS as css } from './styles.ts';

/** Whatever a planter is called, its label has the same values. */
export const spare: Worded['spare'] = Object.fromEntries(
  Object.keys(TEXT)
    .filter((key) => /(Water|Uproot|Planter|Here)$/.test(key))
    .map((key) => [key, ['planter', 'stage', 'stages']]),
);
