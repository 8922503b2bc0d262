// What loads for words that are not plain English.
import type { Worded } from '@pocket-arcade/stage';

export { FREDOKA_ACCENTS as fonts } from '@pocket-arcade/stage';

export const spare: Worded['spare'] = { passedRemark: ['week'] };
