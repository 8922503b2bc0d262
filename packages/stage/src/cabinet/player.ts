// What a cabinet needs only after a press: the synthesiser, and full screen.
export { FULL_SCREEN_CSS, createFullScreen } from '../page/full-screen.ts';
export { createSound } from './sound.ts';
