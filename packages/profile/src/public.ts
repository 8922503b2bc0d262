// `pocket-arcade/profile`: all that users may import. Each name is in docs/reference.md.
export { readProfile } from './index.ts';
export type { Profile, ProfileLink, Work } from './index.ts';
