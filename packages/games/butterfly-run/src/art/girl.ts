// The characters of these grids are named in `PAINT`, in palette.ts.
import { TURN } from '@pocket-arcade/core';
import {
  blade,
  blankSprite,
  limb,
  mapInSteps,
  outline,
  oval,
  readSprite,
  shade,
  stampSprite,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { PAINT } from '../palette.ts';

/** Where her feet meet the ground, in each of her sprites. There is room above for her ponytail to fly. */
export const FEET = { x: 26, y: 46 } as const;

const CROWN = `
  ....222222....
  ..2233333222..
  .223332222222.
  .2332222222222
  222y2222222222
  22yyy221S21S22
  122y221SSS1SS2`;

const FACES = {
  bright: `
    12221SSeeSSSe.
    122s1SSweSSSe.
    112sSSSeeSSSe.
    .112SSbbSSSSb.
    .111sSSSSmmS..
    ..11.ssSSSS...`,
  blink: `
    12221SSSSSSSS.
    122s1SSSSSSSS.
    112sSSeeeSSee.
    .112SSbbSSSSb.
    .111sSSSSmmS..
    ..11.ssSSSS...`,
  wince: `
    12221SeeSSSSe.
    122s1SSSeSSeS.
    112sSSeeSSSSe.
    .112SSbbSmmSb.
    .111sSSSSmmS..
    ..11.ssSSSS...`,
} as const;

const TORSO = readSprite(`
  .jjjJJK...
  .jjJJKKK..
  ..jJJKKK..
  ..jJJKKK..
  ..jJJKKK..
  .jjJJJKK..
  .jjjJJJJ..
  .nnNNNNN..
  nnNnNNNNN.
  nNNnNNnNN.`);

const BOOT = readSprite(`
  RR..
  RRRp
  wwww`);

/** A knee and an ankle from the hip, or an elbow and a hand from the shoulder. */
type Joints = readonly [number, number, number, number];

interface Pose {
  /** How far the hips sink. */
  dip: number;
  legs: readonly [far: Joints, near: Joints];
  arms: readonly [far: Joints, near: Joints];
  /** How far the tip of her hair hangs below its root. */
  hairDrop: number;
  hairPhase?: number;
}

function paintLeg(sprite: Sprite, hipY: number, [kneeX, kneeY, x, y]: Joints, skin: string): void {
  const [left, top] = [FEET.x + kneeX, hipY + kneeY];
  limb(sprite, [FEET.x, hipY, FEET.x, hipY, left, top], skin, 1.7, 1.3);
  limb(sprite, [left, top, left, top, FEET.x + x, hipY + y], skin, 1.3, 1.1);
  stampSprite(sprite, BOOT, FEET.x + x - 1, hipY + y - 1);
}

function paintArm(sprite: Sprite, shoulderY: number, [elbowX, elbowY, x, y]: Joints, sleeve: string): void {
  const [left, top] = [FEET.x + elbowX, shoulderY + elbowY];
  limb(sprite, [FEET.x, shoulderY, FEET.x, shoulderY, left, top], sleeve, 1.4, 1.2);
  limb(sprite, [left, top, left, top, FEET.x + x, shoulderY + y], sleeve, 1.2, 1.1);
  oval(sprite, [FEET.x + x, shoulderY + y - 0.5, 1.6, 1.2], () => shade(PAINT.skin, 1));
}

function makeGirl(
  { dip, legs, arms, hairDrop, hairPhase = 0 }: Pose,
  face: keyof typeof FACES = 'bright',
): Sprite {
  const girl = blankSprite(44, FEET.y + 2);
  const hipY = FEET.y - 11 + dip;
  const [rootX, rootY] = [FEET.x - 5, hipY - 18];
  const wave = (lag: number): number => 2.5 * Math.sin(hairPhase * TURN - lag);
  const tipX = rootX - 16 + Math.abs(hairDrop) / 2;
  const tipY = rootY + hairDrop;
  blade(
    girl,
    [rootX, rootY, rootX - 7, rootY - 1 + wave(0.6), tipX + 3, tipY + 3 + wave(2.4)],
    PAINT.hair.slice(0, 2),
    2,
  );
  blade(
    girl,
    [rootX + 1, rootY + 1, rootX - 7, rootY - 5 + wave(0), tipX, tipY + wave(1.8)],
    PAINT.hair,
    3.2,
  );
  oval(girl, [rootX - 1, rootY - 1, 1.2, 2.2], () => shade(PAINT.coat, 0.5));
  paintArm(girl, hipY - 6, arms[0], shade(PAINT.coat, 0));
  paintLeg(girl, hipY, legs[0], shade(PAINT.skin, 0));
  paintLeg(girl, hipY, legs[1], shade(PAINT.skin, 1));
  stampSprite(girl, TORSO, FEET.x - 5, hipY - 8);
  stampSprite(girl, readSprite(CROWN + FACES[face]), FEET.x - 6, hipY - 21);
  paintArm(girl, hipY - 6, arms[1], PAINT.coat.slice(0, 2));
  return outline(girl, () => PAINT.edge);
}

const LEG = {
  reach: [4, 4, 7, 9],
  bear: [3, 5, 0, 8],
  push: [-2, 5, -6, 9],
  trail: [-3, 5, -9, 4],
  fold: [0, 5, -6, 3],
  drive: [6, 2, 3, 7],
} as const;

const ARM = { back: [-5, 1, -6, 5], low: [-2, 4, 2, 5], ahead: [4, 3, 8, 0], up: [5, 0, 9, -3] } as const;

const STRIDE: readonly Omit<Pose, 'hairDrop'>[] = [
  { dip: 0, legs: [LEG.trail, LEG.reach], arms: [ARM.ahead, ARM.back] },
  { dip: 1, legs: [LEG.fold, LEG.bear], arms: [ARM.low, ARM.low] },
  { dip: -1, legs: [LEG.drive, LEG.push], arms: [ARM.back, ARM.ahead] },
  { dip: 0, legs: [LEG.reach, LEG.trail], arms: [ARM.back, ARM.ahead] },
  { dip: 1, legs: [LEG.bear, LEG.fold], arms: [ARM.low, ARM.low] },
  { dip: -1, legs: [LEG.push, LEG.drive], arms: [ARM.ahead, ARM.back] },
];

export type GirlSprites = Record<'run' | 'blinking', Sprite[]> &
  Record<'rise' | 'drop' | 'crouch' | 'hurt' | 'sit', Sprite>;

export function* makeGirlSprites(): Steps<GirlSprites> {
  const stride = STRIDE.map((pose, frame) => ({ ...pose, hairDrop: -6, hairPhase: frame / STRIDE.length }));
  return {
    run: yield* mapInSteps(stride, (pose) => makeGirl(pose)),
    blinking: yield* mapInSteps(stride, (pose) => makeGirl(pose, 'blink')),
    rise: makeGirl({ dip: -1, legs: [LEG.push, LEG.drive], arms: [ARM.up, ARM.back], hairDrop: -2 }),
    drop: makeGirl({ dip: -1, legs: [LEG.fold, LEG.reach], arms: [ARM.up, [-4, 1, -8, -1]], hairDrop: -9 }),
    crouch: makeGirl({
      dip: 3,
      legs: [
        [2, 3, -3, 6],
        [5, 2, 2, 6],
      ],
      arms: [ARM.ahead, ARM.back],
      hairDrop: -3,
    }),
    hurt: makeGirl({ dip: 0, legs: [LEG.trail, LEG.drive], arms: [ARM.up, ARM.up], hairDrop: -5 }, 'wince'),
    sit: makeGirl(
      {
        dip: 8,
        legs: [
          [6, -3, 9, 1],
          [6, 1, 12, 1],
        ],
        arms: [ARM.ahead, [-3, 4, -5, 7]],
        hairDrop: 13,
      },
      'wince',
    ),
  };
}
