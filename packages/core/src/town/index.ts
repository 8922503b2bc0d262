export { makeTown } from './town.ts';
export { TOWN_WORDS, type TownWords } from './words.ts';
