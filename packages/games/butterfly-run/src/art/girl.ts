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
import { headOf, type Eyes } from './portrait.ts';

/** Where her feet meet the ground, in each of her sprites. There is room above for her ponytail to fly. */
export const FEET = { x: 38, y: 66 } as const;
/** Pixels to each unit of a pose. */
const STRETCH = 1.6;

const TORSO = readSprite(`
  .jjjjJJKK......
  jJJJjjJKKK.....
  .jjjjJJKKKK....
  ...jJJJJKKK....
  ...jJJJJKKK....
  ...jJJJJKKK....
  ..jjJJJJKKK....
  ..jJJJJJJKK....
  .jjjJJJJJJJ....
  .jjjjjjjjjj....
  .nnNNNNNNNNN...
  nnNNnNNnNNNNN..
  nNNnNNNnNNnNNN.
  nNNnNNnNNNnNNN.`);

const BOOT = readSprite(`
  wwww...
  rRRp...
  rRRRRp.
  rRRRRRR
  wwwwwww`);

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

function paintLeg(sprite: Sprite, hipY: number, joints: Joints, skin: string): void {
  const [kneeX, kneeY, x, y] = placesOf(joints, hipY);
  limb(sprite, [FEET.x, hipY, FEET.x, hipY, kneeX, kneeY], skin, 2.7, 2.1);
  limb(sprite, [kneeX, kneeY, kneeX, kneeY, x, y], skin, 2.1, 1.6);
  stampSprite(sprite, BOOT, x - 2, y - 2);
}

function paintArm(sprite: Sprite, shoulderY: number, joints: Joints, sleeve: string): void {
  const [elbowX, elbowY, x, y] = placesOf(joints, shoulderY);
  limb(sprite, [FEET.x, shoulderY, FEET.x, shoulderY, elbowX, elbowY], sleeve, 2.3, 2);
  limb(sprite, [elbowX, elbowY, elbowX, elbowY, x, y], sleeve, 2, 1.7);
  oval(sprite, [x, y - 0.5, 2.4, 2.1], () => shade(PAINT.skin, 1));
}

function placesOf([bendX, bendY, x, y]: Joints, rootY: number): Joints {
  return [FEET.x + STRETCH * bendX, rootY + STRETCH * bendY, FEET.x + STRETCH * x, rootY + STRETCH * y];
}

/** A rim of the butterfly's light sets her off from whatever is behind her. */
function makeGirl({ dip, legs, arms, hairDrop, hairPhase = 0 }: Pose, eyes: Eyes = 'open'): Sprite {
  const girl = blankSprite(66, FEET.y + 4);
  const hipY = Math.round(FEET.y - 17 + STRETCH * dip);
  const [rootX, rootY] = [FEET.x - 8, hipY - 28];
  const wave = (lag: number): number => 3 * Math.sin(hairPhase * TURN - lag);
  const tipX = rootX - 23 + Math.abs(hairDrop) / 2;
  const tipY = rootY + hairDrop + 5;
  blade(
    girl,
    [rootX, rootY, rootX - 10, rootY + wave(0.6), tipX + 4, tipY + 6 + wave(2.4)],
    PAINT.hair.slice(0, 2),
    3.4,
  );
  blade(girl, [rootX + 2, rootY + 1, rootX - 9, rootY - 8 + wave(0), tipX, tipY + wave(1.8)], PAINT.hair, 5);
  paintArm(girl, hipY - 7, arms[0], shade(PAINT.coat, 0));
  paintLeg(girl, hipY, legs[0], shade(PAINT.skin, 0));
  paintLeg(girl, hipY, legs[1], shade(PAINT.skin, 1));
  stampSprite(girl, TORSO, FEET.x - 7, hipY - 11);
  stampSprite(girl, headOf(eyes), FEET.x - 10, hipY - 33);
  oval(girl, [rootX, rootY - 1, 1.6, 3], () => shade(PAINT.coat, 0.5));
  paintArm(girl, hipY - 7, arms[1], PAINT.coat.slice(0, 2));
  return outline(
    outline(girl, () => PAINT.edge),
    () => shade(PAINT.wing, 1),
  );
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
    blinking: yield* mapInSteps(stride, (pose) => makeGirl(pose, 'asleep')),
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
    hurt: makeGirl({ dip: 0, legs: [LEG.trail, LEG.drive], arms: [ARM.up, ARM.up], hairDrop: -5 }, 'asleep'),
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
      'asleep',
    ),
  };
}
