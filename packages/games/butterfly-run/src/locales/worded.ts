// What loads for words that are not plain English.
import type { Worded } from '@pocket-arcade/stage';

export { SILKSCREEN_ACCENTS as fonts } from '@pocket-arcade/stage';

export const spare: Worded['spare'] = { fullCourse: ['hearts', 'retries', 'obstacles'] };
