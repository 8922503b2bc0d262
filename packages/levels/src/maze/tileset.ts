import { sketch } from '../tiled/pictures.ts';
import type { PlannedTileset } from '../tiled/write.ts';

const INKS = {
  k: '#0d1021',
  d: '#1c3340',
  g: '#2f6b4f',
  l: '#8fb573',
  y: '#ffd27a',
  w: '#f4f0e6',
  b: '#8a5a3c',
  t: '#e0b088',
  p: '#9a6fb5',
};

/** What a maze looks like in Tiled. */
export const MAZE_TILESET: PlannedTileset = {
  name: 'pocket-arcade-maze',
  tiles: [
    {
      type: 'hedge',
      picture: sketch('gllgggll lggglggg gggggggl ggllgggg glgggllg gggggggg dgddgdgd dddddddd', INKS),
    },
    {
      type: 'kitty',
      picture: sketch('..y.y.y. ..yyyyy. .w.....w .wwwwwww .wkwwwkw .wwwpwww ..wwwww. .ww.w.ww', INKS),
    },
    {
      type: 'bear',
      picture: sketch('bb....bb bbbbbbbb .bbbbbb. .bkbbkb. .bbttbb. .btkktb. ..bttb.. .bbbbbb.', INKS),
    },
    {
      type: 'granny',
      picture: sketch('...ww... ..wwww.. .wwttww. .wkttkw. ..tttt.. .pppppp. tppwwppt .pppppp.', INKS),
    },
  ],
};
