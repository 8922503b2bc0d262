// All that our own packages share. What users may import is in public.ts.
export type { Profile, ProfileLink, Work } from '@pocket-arcade/core';
export { MOST_BYTES } from './parse.ts';
export { readProfile } from './read.ts';
