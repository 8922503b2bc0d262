import type { Drawing, EntityKind, TileKind } from '@pocket-arcade/core';
import { TILE_PIXELS, sketch, type Picture } from '../tiled/pictures.ts';

const INKS = {
  k: '#1a1c2c',
  d: '#38604a',
  g: '#79a85a',
  s: '#e8d6a0',
  r: '#b13e53',
  b: '#3b6fc9',
  l: '#8fc6ee',
  e: '#566c86',
  a: '#94b0c2',
  n: '#8a5a3c',
  y: '#ffcd75',
  w: '#f4f4f4',
};

const bricks = (colour: string): string =>
  'xxxkxxxk xxxkxxxk kkkkkkkk xkxxxkxx xkxxxkxx kkkkkkkk xxxkxxxk kkkkkkkk'.replaceAll('x', colour);

const LOOKS: Record<string, string> = {
  rock: 'eaaaaaae aawaaaae aaaaaeae aaaaaaee aeaaaaee aaaaaeee eeeeeeek kkkkkkkk',
  tree: '..gggg.. .gggggd. ggggdggd gdgggggd ggggggdd .dddddd. ...nn... ..nnnn..',
  water: 'bbbbbbbb bllbbbbb bbbbbbbb bbbbbllb bbbbbbbb bbllbbbb bbbbbbbb bbbbbbbb',
  bush: '........ ..g..g.. .gggggg. gggdgggg gdgggdgd .gggggd. ..dddd.. ........',
  'blue-brick': bricks('b'),
  'red-brick': bricks('r'),
  black: 'kkkkkkkk '.repeat(8).trim(),
};
const BARRIER = 'nnnnnnnn nsnnnnsn nnsnnsnn nnnssnnn nnnssnnn nnsnnsnn nsnnnnsn nnnnnnnn';
const DECORATION = '........ .g....g. ..g..g.. ........ ....w... ...wyw.. ....w... ........';

const ENTITY_PICTURES: Record<EntityKind, string> = {
  player: '..gggg.. .gggggg. .skssks. ..ssss.. .gggggg. sggyyggs ..gggg.. ..n..n..',
  creature: '........ ...rr... ..rrrr.. .rrrrrr. rrwkrwkr rrrrrrrr rrrrrrrr .rrrrrr.',
  boss: 'k......k kk....kk .kkkkkk. kkrkkrkk kkkkkkkk .kwkwkk. .kkkkkk. kk.kk.kk',
  key: '........ .yyy.... y...y... y...yyyy y...y.yy .yyy..y. ........ ........',
  door: '.nnnnnn. nnnnnnnn nnnyynnn nnykkynn nnnkknnn nnnkknnn nnnnnnnn nnnnnnnn',
  heart: '........ .rr..rr. rwrrrrrr rrrrrrrr .rrrrrr. ..rrrr.. ...rr... ........',
  sign: '........ nnnnnnnn nssssssn nskkkksn nnnnnnnn ...nn... ...nn... ...nn...',
  trigger: 'y.y..y.y ........ y..yy..y ...yy... ...yy... y......y ...yy... y.y..y.y',
  checkpoint: '...y.... ...yy... ..yryy.. ..yrry.. ...yy... .nnnnnn. nn.nn.nn ........',
  goal: '.nwwww.. .nwwwwww .nwwww.. .n...... .n...... .n...... .n...... nnn.....',
  person: '..nnnn.. .nnnnnn. .skssks. ..ssss.. .rrrrrr. srrwwrrs ..rrrr.. ..n..n..',
  thing: '........ .nnnnnn. nnnnnnnn kkkyykkk nnnyynnn nnnnnnnn nnnnnnnn ........',
  item: '...ww... ..wyyw.. .wyyyyw. wyyyyyyw .yyyyyy. ..yyyy.. ...yy... ........',
  warp: '..nnnn.. .nkkkkn. nkkkkkkn nkkkkkkn nkkkkkkn nkkkkkkn nkkkkkkn nnnnnnnn',
  landmark: '..rrrr.. .rrrrrr. .rrwwrr. .rrwwrr. .rrrrrr. ..rrrr.. ...rr... ...rr...',
};

/** Its first frame. Of a joining tile, the lone tile at its top left. */
export function pictureOfDrawing({ kind, frames: [rows = []], inks }: Drawing): Picture {
  return {
    rows: kind === 'joining' ? rows.slice(0, TILE_PIXELS).map((row) => row.slice(0, TILE_PIXELS)) : rows,
    inks,
  };
}

export function pictureOfTile({ look, blocksMove }: TileKind): Picture {
  return sketch(Object.hasOwn(LOOKS, look) ? (LOOKS[look] ?? '') : blocksMove ? BARRIER : DECORATION, INKS);
}

export function pictureOfKind(kind: EntityKind): Picture {
  return sketch(ENTITY_PICTURES[kind], INKS);
}
