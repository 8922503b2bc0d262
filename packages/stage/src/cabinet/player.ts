// The synthesiser, in a part of its own.
export { createPlayer } from '@pocket-arcade/audio';
