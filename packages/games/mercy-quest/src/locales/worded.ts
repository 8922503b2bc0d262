// What loads for words that are not plain English.
export { SILKSCREEN_ACCENTS as fonts } from '@pocket-arcade/stage';
