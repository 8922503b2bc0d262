export { makeTown, type TownPlan } from './town.ts';
export { TOWN_WORDS, type TownWords } from './words.ts';
