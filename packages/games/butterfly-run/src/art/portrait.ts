// The characters of these grids are named in `PAINT`, in palette.ts.
import {
  blankSprite,
  limb,
  outline,
  oval,
  readSprite,
  shade,
  stampSprite,
  type Sprite,
} from '@pocket-arcade/stage';
import { PAINT } from '../palette.ts';

/** Where she sits and where her fingertip is, in her portrait. */
export const SEAT = { x: 32, y: 56 } as const;
export const FINGERTIP = { x: 63, y: 27 } as const;

export const BREEZES: readonly number[] = [-1, 0, 1, 0];

const CROWN = `
  ........2222222222........
  ......22223333332222......
  ....222233333333222222....
  ...22233332222223322222...
  ..2223332222222222222222..
  ..2233222222222222222222..
  .2222y2222222222222222222.
  .222yyy2222222222212222222
  122yyYyy222212222s12222122
  1222yyy22221s2221Ss2221s22
  12222y22221sS221SSSs21sS21
  1222222221sSS21SSSSSs1SS21`;

const EYES = {
  open: `
    122222221SeeeeSSSSSSeeeS1.
    12222s221eSweeSSSSSSweSe1.
    1222sSs21SSeeeSSSSSSeeSS1.
    1122sSs21SSeiiSSSSSSeiSS1.
    1122ssS21SSSiiSSSSSSiiSS1.`,
  smiling: `
    122222221SSSSSSSSSSSSSSS1.
    12222s221SSSSSSSSSSSSSSS1.
    1222sSs21SSeeeSSSSSSeeSS1.
    1122sSs21SeSSSeSSSSeSSeS1.
    1122ssS21SSSSSSSSSSSSSSS1.`,
  asleep: `
    122222221SSSSSSSSSSSSSSS1.
    12222s221SSSSSSSSSSSSSSS1.
    1222sSs21SSSSSSSSSSSSSSS1.
    1122sSs21SeSSSeSSSSeSSeS1.
    1122ssS21SSeeeSSSSSSeeSS1.`,
} as const;

const CHIN = `
  11122ss21SbbbSSSSSsSSbbS1.
  .1122221sSSSSSSSSSSSSSS11.
  .1112221sSSSSSSmSSmSSSS1..
  ..1112211sSSSSSSmmSSSS....
  ..111121..ssSSSSSSSSs.....
  ...1111.....ssssss........`;

const BOOT = readSprite(`
  wwwww....
  rRRRp....
  rRRRp....
  rRRRRR...
  rRRRRRRp.
  rrRRRRRRR
  HHwwwwwww`);

function paintLeg(girl: Sprite, kneeX: number, ankleX: number, skin: string): void {
  limb(girl, [36, 52, 42, 50, kneeX, 53], skin, 3.6, 3);
  limb(girl, [kneeX, 53, kneeX, 60, ankleX, 66], skin, 3, 2.2);
  stampSprite(girl, BOOT, ankleX - 2, 65);
}

export type Eyes = keyof typeof EYES;

export function headOf(eyes: Eyes): Sprite {
  return readSprite(CROWN + EYES[eyes] + CHIN);
}

/** The girl from close by, seated, with one hand held out. `breeze` runs from -1 to 1. */
export function makePortrait(eyes: Eyes, breeze: number): Sprite {
  const girl = blankSprite(70, 75);
  limb(girl, [22, 12, 9, 16, 12 + breeze, 42], PAINT.hair.slice(0, 2), 4.5);
  limb(girl, [22, 9, 6, 8 + breeze, 6 + 2 * breeze, 36], PAINT.hair, 5.5);
  oval(girl, [20, 10, 2, 3.5], (u) => shade(PAINT.coat, 0.5 - u));
  limb(girl, [38, 32, 47, 42, 55, 32], PAINT.coat.slice(0, 2), 3.4, 2.6);
  oval(girl, [57, 30, 3, 2.4], (_, v) => shade(PAINT.skin, 0.9 - v));
  limb(girl, [58, 29, 60, 28, FINGERTIP.x, FINGERTIP.y + 1], shade(PAINT.skin, 1), 1.2, 0.8);
  paintLeg(girl, 50, 53 + breeze, shade(PAINT.skin, 0));
  paintLeg(girl, 45, 43 - breeze, PAINT.skin + shade(PAINT.skin, 1).repeat(3));
  oval(girl, [34, 52, 11, 5.5], (_, v, x, y) => shade(PAINT.skirt, (x - (y >> 1)) % 4 === 0 ? 0 : 0.9 - v));
  oval(girl, [33, 41, 8.5, 14], (u, v) => v < 0.6 && shade(PAINT.coat, v > 0.45 ? 0 : 0.5 + 0.5 * u));
  oval(girl, [30, 28, 8, 3.6], (_, v) => shade(PAINT.coat, 0.4 - 0.5 * v));
  limb(girl, [37, 30, 38, 33, 38, 37], shade(PAINT.red, 0.5), 0.5);
  limb(girl, [29, 34, 22, 42, 22, 50], PAINT.coat, 3.8, 2.8);
  oval(girl, [21, 54, 3.2, 2.4], (_, v) => shade(PAINT.skin, 0.9 - v));
  stampSprite(girl, headOf(eyes), 20, 5);
  return outline(girl, () => PAINT.edge);
}
