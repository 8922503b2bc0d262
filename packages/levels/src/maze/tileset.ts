import type { Tileset } from '../tiled/write.ts';

const tile = (type: string, rows: string): Tileset['tiles'][number] => ({ type, picture: rows.split(' ') });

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
    tile('hedge', 'gllgggll lggglggg gggggggl ggllgggg glgggllg gggggggg dgddgdgd dddddddd'),
    tile('kitty', '..y.y.y. ..yyyyy. .w.....w .wwwwwww .wkwwwkw .wwwpwww ..wwwww. .ww.w.ww'),
    tile('bear', 'bb....bb bbbbbbbb .bbbbbb. .bkbbkb. .bbttbb. .btkktb. ..bttb.. .bbbbbb.'),
    tile('granny', '...ww... ..wwww.. .wwttww. .wkttkw. ..tttt.. .pppppp. tppwwppt .pppppp.'),
  ],
};
