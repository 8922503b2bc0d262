// What loads for words that are not plain English.
export { FREDOKA_ACCENTS as fonts } from '@pocket-arcade/stage';
