// What loads at the visitor's first press.
export { soundtrack } from './sounds.ts';
export { paintAfterimage } from './art/afterimage.ts';
export { paintLivery, paintTarget } from './art/markings.ts';
export { Crest } from './ending/crest.tsx';
export { End } from './ending/end.tsx';
export { paintFinale } from './ending/finale.ts';
export { CSS as css } from './ending/styles.ts';
export { paintBand, paintShutEye } from './scene/band.ts';
export { paintCoaching } from './scene/coaching.ts';
export { MoveLesson } from './scene/move-lesson.tsx';
export { createEffects, paintGain } from './scene/effects.ts';
export { paintField } from './scene/field.ts';
export { paintLooseFlake } from './scene/flake.ts';
export { paintGrips } from './scene/grips.ts';
