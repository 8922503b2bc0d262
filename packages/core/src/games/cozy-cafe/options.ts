import { SCENES } from './tuning.ts';
import type { Scene } from './types.ts';

export const OPTIONS = {
  /** The scene that the cafe opens on. */
  scene: { type: 'choice', choices: SCENES as readonly Scene[], initial: 'street' },
  /** What the books say in place of the cafe's own lines: `quote;author` lines, or a list of such lines or `{ text, author }`. */
  quotes: { type: 'data', shape: 'quotes', most: 2000, initial: [], presentation: true },
  /** Pictures for the wall, each `{ src, title, description?, link? }`. */
  artworks: { type: 'data', shape: 'artworks', most: 50, initial: [], presentation: true },
  /** Audio files for the boombox in place of the cafe's own music, each `{ src, title }`. */
  tracks: { type: 'data', shape: 'tracks', most: 50, initial: [], presentation: true },
} as const;
