// What loads at the visitor's first press.
export { soundtrack } from './sounds.ts';
