// `pocket-arcade-server`: all that users may import.
export { createHandler, type Handler } from './handler.ts';
export type { Limits, Settings } from './settings.ts';
