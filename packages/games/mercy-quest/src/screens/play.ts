export { Hud } from './hud.tsx';
export { Bar, Overlay } from './thumbs.tsx';
