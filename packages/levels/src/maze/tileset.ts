import type { Tileset } from '../tiled/write.ts';

/** What a maze looks like in Tiled. */
export const MAZE_TILESET: Tileset = {
  name: 'pocket-arcade-maze',
  palette: {
    k: 0x0d1021,
    d: 0x1c3340,
    g: 0x2f6b4f,
    l: 0x8fb573,
    y: 0xffd27a,
    w: 0xf4f0e6,
    b: 0x8a5a3c,
    t: 0xe0b088,
    p: 0x9a6fb5,
  },
  tiles: [
    { type: 'hedge', picture: 'gllgggll lggglggg gggggggl ggllgggg glgggllg gggggggg dgddgdgd dddddddd' },
    { type: 'kitty', picture: '..y.y.y. ..yyyyy. .w.....w .wwwwwww .wkwwwkw .wwwpwww ..wwwww. .ww.w.ww' },
    { type: 'bear', picture: 'bb....bb bbbbbbbb .bbbbbb. .bkbbkb. .bbttbb. .btkktb. ..bttb.. .bbbbbb.' },
    { type: 'granny', picture: '...ww... ..wwww.. .wwttww. .wkttkw. ..tttt.. .pppppp. tppwwppt .pppppp.' },
  ],
};
