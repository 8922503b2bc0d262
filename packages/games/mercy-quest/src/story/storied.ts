// What loads for a world of version 2.
export { EASEL_CANVAS } from './art/fittings.ts';
export { drawingOf, pictureOf, pictureOfToken } from './looks.ts';
export { tilesetOf } from './tileset.ts';
