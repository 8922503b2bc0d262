export { makeTown, townInSteps } from './town.ts';
export { TOWN_WORDS, type TownWords } from './words.ts';
