// All that our own packages share. What users may import is in public.ts.
export * from './effect.ts';
export * from './mix.ts';
export * from './notation.ts';
export { leaveContext, wakeContext, warmUp } from './player/context.ts';
export * from './player/music.ts';
export * from './player/player.ts';
export type * from './soundtrack.ts';
export * from './synth.ts';
export * from './track.ts';
