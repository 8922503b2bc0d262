// The girl as the cover shows her. Places are in the scene's pixels.
import {
  CLEAR,
  blankSprite,
  inkAt,
  limb,
  outline,
  oval,
  readSprite,
  stampSprite,
  type Sprite,
} from '@pocket-arcade/stage';
import { CLOSE } from '../palette.ts';
import { SCENE } from './frame.ts';
import { LINE, PLAIN, SHADOW, SHEEN, maskOf, paintShape, paintStrokes } from './shapes.ts';

const WIDTH = 196;
export const EYES_AT = { x: 79, y: 93 } as const;

const SHAPES = {
  neck: '82,120! 102,120! 101,138 106,148! 94,158 78,146! 83,136',
  body: '36,216! 38,176 48,150 76,142! 110,142! 128,152 134,184 132,216!',
  hood: '96,157! 74,160 46,152 44,132 62,124 80,132! 82,146',
  collar: '96,157! 104,146 102,133! 118,134 122,148 110,157',
  nearArm: '30,216! 32,184 42,158 60,158 70,178 68,216!',
  farArm: '122,216! 126,196 142,166! 152,168 164,174! 164,196 156,216!',
  cuff: '142,168! 146,158! 156,160 165,166! 163,176! 152,174',
  hand: '148,160! 148,150 153,140 164,137 184,135 187,139 183,142 168,144! 174,147 173,152! 173,156 170,158! 168,163 162,165!',
  skull: '48,96 44,58 84,34 124,48 130,88 124,116 116,126! 104,112 70,126! 54,118',
  face: '64,66 62,100 68,118 86,130 101,134 113,126 122,113 122,102 120,94 123,72 108,52 76,52',
  ear: '66,97! 58,93 55,104 61,114 67,113!',
  fringe: `52,112 47,90 44,58 84,33 124,46 131,84 126,108! 124,92 117,76! 116,84 112,89! 106,82 103,68! 102,80 97,90!
    88,82 86,69! 82,80 76,88! 74,84 74,80! 70,100 75,125! 68,121! 62,124`,
} as const;

const EYES = {
  open: {
    near: `
      .....eeeeeee....
      ..eeeeeeeeeeee..
      eeeeeeeeeeeeeee.
      .eeeWWeeeeeewwee
      eeeWwweeeeewwwwe
      ..ewwwieeeewwww.
      ..ewwwieeeeewwi.
      ...wwwiieeeeeii.
      ...wwwiieeeeeii.
      ...wwwiwieeeiii.
      ...wwwiIIiiiIIi.
      ....wwwiIIyyIi..
      .....wwiiIyyii..
      ......sssiiis...`,
    far: `
      ..eeeee....
      .eeeeeeee.e
      eeeeeeeeeee
      eWeeeewwee.
      .weeewwwwe.
      .wieeewwie.
      .wieeeeei..
      .wiieeeei..
      .wiwieeii..
      .wiIiiiIi..
      ..iIIyyIi..
      ..wiIyyi...
      ...siiis...`,
  },
  shut: {
    near: '. . . . . . .....eeeeee..... ...eeeeeeeeee... eeeeee....eeeee. .eee.........eee ee.............e',
    far: '. . . . . . ...eeee.... .eeeeeeee.e eee...eeeee e.......ee.',
  },
} as const;

const MOUTH = readSprite('m.........m .mmm...mmm. ..mmmmmmm.. ..mmbbbbm.. ...mbbbm... ....mmm....');
const HAIR_CLIP = readSprite('...L... ..LyL.. LLLyLLL .LyyyL. ..LyL.. .LL.LL. .L...L.');

function paintCoat(girl: Sprite): void {
  const { coat, skin } = CLOSE;
  paintShape(girl, SHAPES.body, coat, 40, (x, y) => {
    if (y < 163 - (x - 96) ** 2 / 90) return SHADOW;
    return x > 104 + (y - 170) ** 2 / 160 ? SHEEN : PLAIN;
  });
  paintShape(girl, SHAPES.neck, skin, 6, (x, y) => (y < 141 - (x - 100) ** 2 / 60 ? SHADOW : PLAIN));
  paintShape(girl, SHAPES.nearArm, coat, 16);
  paintShape(girl, SHAPES.collar, coat, 4, () => SHEEN);
  paintShape(girl, SHAPES.hood, coat, 12, (x, y) => (y < 2 * x - 10 && y > x + 58 ? SHEEN : PLAIN));
  paintStrokes(girl, coat.charAt(LINE), 0.6, [
    [97, 158, 101, 184, 100, 213],
    [54, 134, 62, 148, 82, 151],
    [66, 196, 56, 194, 50, 186],
  ]);
  for (const [x, length] of [
    [88, 24],
    [108, 19],
  ] as const) {
    limb(girl, [x, 158, x + 2, 168, x + 1, 158 + length], CLOSE.ribbon, 1.2, 1.2);
    oval(girl, [x + 1, 160 + length, 1.6, 2.6], () => CLOSE.white);
  }
  paintShape(girl, SHAPES.farArm, coat, 9, (x, y) => (x + y / 4 > 198 ? SHEEN : PLAIN));
  paintShape(girl, SHAPES.hand, skin, 4, (_, y) => (y < 143 ? SHEEN : PLAIN));
  paintShape(girl, SHAPES.cuff, coat, 3, (x, y) => ((x + (y >> 2)) % 3 ? SHEEN : PLAIN));
  paintStrokes(girl, skin.charAt(LINE), 0.5, [
    [167, 144, 164, 144, 161, 146],
    [172, 151, 167, 150, 163, 152],
    [169, 157, 166, 156, 163, 157],
  ]);
  paintStrokes(girl, coat.charAt(SHADOW), 1, [[141, 186, 146, 192, 156, 192]]);
}

/** A ring of shine, broken into locks. */
function hairToneAt(x: number, y: number): number {
  const ring = y - 54 - (x - 94) ** 2 / 150;
  return Math.abs(ring) < 1 + Math.abs(((x + y / 3) % 8) - 4) && x > 66 ? SHEEN : PLAIN;
}

function paintHead(girl: Sprite): void {
  const { hair, skin } = CLOSE;
  const fringe = maskOf(SHAPES.fringe);
  paintShape(girl, SHAPES.skull, hair, 0, () => SHADOW);
  paintShape(girl, SHAPES.face, skin, 6, (x, y) => {
    if (inkAt(fringe, x + 1, y - 3) !== CLEAR) return SHADOW;
    return Math.hypot(x - 118, y - 108) < 24 ? SHEEN : PLAIN;
  });
  for (const [x, across] of [
    [83, 7],
    [115, 4.5],
  ] as const)
    oval(
      girl,
      [x, 113, across, 3.2],
      (u, v, column, row) => (Math.hypot(u, v) < 0.7 || (column + row) % 2 === 0) && CLOSE.blush,
    );
  paintStrokes(girl, skin.charAt(SHADOW), 0.8, [[105, 110, 107, 112, 104, 113]]);
  stampSprite(girl, MOUTH, 95, 117);
  paintShape(girl, SHAPES.fringe, hair, 9, hairToneAt);
  paintStrokes(girl, hair.charAt(SHADOW), 0.9, [
    [86, 69, 84, 56, 88, 45],
    [103, 68, 103, 56, 98, 45],
    [117, 76, 117, 62, 110, 50],
    [74, 80, 72, 62, 78, 48],
    [62, 92, 58, 74, 64, 58],
  ]);
  paintShape(girl, SHAPES.ear, skin, 4);
  paintStrokes(girl, skin.charAt(LINE), 0.6, [[63, 102, 59, 100, 62, 108]]);
  paintStrokes(girl, hair.charAt(LINE), 0.6, [[66, 86, 64, 108, 73, 123]]);
  stampSprite(girl, HAIR_CLIP, 64, 74);
}

export function makeCloseUp(): Sprite {
  const girl = blankSprite(WIDTH, SCENE.height);
  paintCoat(girl);
  paintHead(girl);
  limb(girl, [59, 44, 50, 48, 48, 59], CLOSE.coat.slice(0, 4), 4, 4);
  return outline(girl, (ink) => (CLOSE.skin.includes(ink) ? CLEAR : CLOSE.edge));
}

/** `breeze` runs from -1 to 1. */
export function makePonytail(breeze: number): Sprite {
  const tail = blankSprite(64, 160);
  const sway = (x: number, y: number): number => x + Math.round((breeze * (y - 50)) / 40);
  const shape = `58,50! 46,28 18,34 8,70 ${sway(18, 104)},104 ${sway(6, 132)},132! ${sway(20, 124)},124 ${sway(24, 114)},114!
    ${sway(26, 132)},132 ${sway(20, 150)},150! ${sway(42, 126)},126 40,92 40,68 52,60!`;
  paintShape(tail, shape, CLOSE.hair, 8, (x, y) =>
    Math.abs(y - 46 - (x - 36) ** 2 / 40) < 1 + (x % 4) ? SHEEN : PLAIN,
  );
  paintStrokes(tail, CLOSE.hair.charAt(SHADOW), 1, [
    [sway(24, 114), 114, 18, 60, 34, 48],
    [sway(32, 126), 126, 26, 66, 44, 54],
  ]);
  return outline(tail, () => CLOSE.edge);
}

/** Both eyes, to be drawn at `EYES_AT`. */
export function makeEyes(look: keyof typeof EYES): Sprite {
  const eyes = blankSprite(44, 15);
  stampSprite(eyes, readSprite(EYES[look].near), 0, 1);
  stampSprite(eyes, readSprite(EYES[look].far), 30, 1);
  return eyes;
}
