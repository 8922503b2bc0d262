// `pocket-arcade/audio`: all that users may import. Each name is in docs/reference.md.
export { MAJOR, MINOR, PENTATONIC, phrase, pitchOf, trackMusic } from './index.ts';
export type { Cue, Effect, Key, Soundtrack, Track, Voice } from './index.ts';
