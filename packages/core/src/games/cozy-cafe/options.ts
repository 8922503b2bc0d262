import { SCENES } from './tuning.ts';
import type { Scene } from './types.ts';

export const OPTIONS = {
  scene: {
    type: 'choice',
    choices: SCENES as readonly Scene[],
    initial: 'street',
    about: 'The scene that the cafe opens on.',
  },
  quotes: {
    type: 'data',
    shape: 'quotes',
    most: 2000,
    initial: [],
    presentation: true,
    about:
      "What the books say in place of the cafe's own lines: `quote;author` lines, or a list of such lines or `{ text, author }`.",
  },
  artworks: {
    type: 'data',
    shape: 'artworks',
    most: 50,
    initial: [],
    presentation: true,
    about: 'Pictures for the wall, each `{ src, title, description?, link? }`.',
  },
  tracks: {
    type: 'data',
    shape: 'tracks',
    most: 50,
    initial: [],
    presentation: true,
    about: "Audio files for the boombox in place of the cafe's own music, each `{ src, title }`.",
  },
} as const;
