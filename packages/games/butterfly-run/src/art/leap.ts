// The girl as the cover shows her, in mid-leap before the moon. Places are in the scene's pixels.
// The characters of these grids are named in `PAINT`, in palette.ts.
import {
  blankSprite,
  limb,
  outline,
  readSprite,
  shade,
  stampSprite,
  type Sprite,
} from '@pocket-arcade/stage';
import { PAINT } from '../palette.ts';
import { paintShape } from './shapes.ts';

const SIZE = { width: 150, height: 150 } as const;
const [DARK, MIDDLE, LIGHT] = [0, 0.5, 1];

const HEAD = readSprite(`
  ..........22222222..........
  .......22222222222222.......
  .....122223333332222222.....
  ....12223333333333222222....
  ...1222333222222223322222...
  ..122233222222222222222222..
  ..122222222222222222222222..
  .1122222222222222222222222..
  .11222y2222222222221222222..
  111222y22222212222s1222122..
  1112yyyyy2221s222sSs221s22..
  11122yyy22221Ss21SSSs21Ss2..
  11122y2y2221sSS1SSSSSs1SS1..
  111222222221SSeeeeSSSSeee1..
  111122222221SeSeewSSSSeewS..
  111122ss2221SSSeeeSSSSeeeS..
  11112sSSs221SSSeeeSSSSeeeS..
  .1112sSss221SSSeiiSSSSeiiS..
  .11112sSs221SSSSiiSSSSSiSS..
  .111112ss221SbbbSSSSSSSSbb..
  ..1111111221SbbbSmSSSmSSbb..
  ..1111111121SSSSSSmmmSSSS...
  ...111111121sSSSSSSSSSSSS...
  ....1111.111ssSSSSSSSSSS....
  .....11...11.sssSSSSSS......
  ...........1...sssss........`);

const HANDS = {
  reaching: readSprite(`
    ...S..SS.
    ..SS.SSS.
    ..SSSSSSS
    .SSSSSSS.
    SSSSSSS..
    sSSSSs...
    .sss.....`),
  closed: readSprite(`
    ..SS...
    .SSSSS.
    SSSSSSS
    SSSSSSS
    sSSSSSs
    .ssss..`),
};

/** `breeze` runs from -1 to 1, and stirs her hair and her skirt. */
export function makeLeap(breeze: number): Sprite {
  const girl = blankSprite(SIZE.width, SIZE.height);
  const paint = (shape: string, ramp: string, tone: number): void =>
    paintShape(girl, shape, () => shade(ramp, tone));

  stampSprite(girl, HANDS.reaching, 131, 86);
  limb(girl, [108, 93, 120, 99, 130, 93], shade(PAINT.coat, DARK), 4.2, 3);

  limb(girl, [93, 116, 87, 123, 81, 129], shade(PAINT.skin, DARK), 4.6, 3.2);
  limb(girl, [81, 129, 74, 129, 65, 129], shade(PAINT.skin, DARK), 3.2, 2.3);
  paint('69,126! 69,133! 64,133! 62,140 56,141! 56,132 58,125!', PAINT.red, DARK);
  limb(girl, [70, 127, 70, 129, 70, 131], PAINT.white, 1.2, 1.2);
  limb(girl, [56, 126, 55, 133, 55, 140], PAINT.white, 0.6, 0.6);
  limb(girl, [100, 117, 110, 115, 120, 116], shade(PAINT.skin, LIGHT), 4.8, 3.3);
  limb(girl, [120, 116, 122, 123, 126, 132], shade(PAINT.skin, LIGHT), 3.3, 2.3);
  paint('121,129! 128,126! 130,131! 138,131 139,136! 125,139!', PAINT.red, MIDDLE);
  limb(girl, [121, 128, 124, 127, 126, 126], PAINT.white, 1.2, 1.2);
  limb(girl, [125, 139, 131, 138, 138, 136], PAINT.white, 0.6, 0.6);

  paint(
    `89,107! 105,109! 112,112! 109,122! 98,124 88,122 ${77 + breeze},${116 + breeze}!`,
    PAINT.skirt,
    DARK,
  );
  for (const x of [0, 7, 14])
    limb(
      girl,
      [90 + x * 0.8, 111, 88 + x, 116, 85 + x * 1.3, 119 + x / 7],
      shade(PAINT.skirt, LIGHT),
      0.5,
      1,
    );
  limb(girl, [109, 82, 108, 85, 107, 88], shade(PAINT.skin, DARK), 3, 3);
  paintShape(girl, `101,85! 112,87 115,96 109,105 106,113! 95,113 85,${107 + breeze}! 92,100 96,91`, (x, y) =>
    shade(PAINT.coat, (x + 0.45 * y - 139) / 19),
  );
  paint(`113,86! 102,83 94,${81 + breeze} 88,86 94,92 106,91`, PAINT.coat, MIDDLE);
  limb(girl, [93, 86, 100, 88, 110, 88], shade(PAINT.coat, DARK), 1.4, 0.5);
  stampSprite(girl, HANDS.closed, 74, 99);
  limb(girl, [104, 96, 92, 95, 82, 101], shade(PAINT.skirt, DARK), 5, 3.8);
  limb(girl, [105, 95, 92, 94, 82, 101], shade(PAINT.coat, MIDDLE), 4.2, 3);
  limb(girl, [104, 93, 92, 92, 82, 99], shade(PAINT.coat, LIGHT), 1.2, 0.6);

  const [tip, wave] = [2 * breeze, -breeze];
  paint(
    `102,63! 95,53 81,${55 + wave} 70,63 55,${59 + tip}! 61,67 71,69!
     59,${74 + tip}! 73,78 86,${72 + wave} 93,66 100,70!`,
    PAINT.hair,
    DARK,
  );
  paint(`100,63! 94,54 81,${56 + wave} 72,64 61,${63 + tip}! 74,70 86,63`, PAINT.hair, MIDDLE);
  limb(girl, [94, 59, 88, 56, 79, 61 + wave], shade(PAINT.hair, LIGHT), 1, 0.4);
  stampSprite(girl, HEAD, 98, 61);
  limb(girl, [102, 62, 99, 63, 98, 68], shade(PAINT.coat, LIGHT), 1.6, 1.6);
  return outline(girl, () => PAINT.edge);
}
