// The characters of these grids are named in `INK`, in palette.ts.
import {
  CLEAR,
  ditherAt,
  fillSprite,
  foliage,
  grain,
  inkAt,
  limb,
  oval,
  readSprite,
  shade,
  sprig,
  stand,
  swell,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { DEPTH, GROUND_Y, SCENE } from './frame.ts';
import { INK } from '../palette.ts';
import { LOOP, block, makeLoop, roll, type Layer } from './loop.ts';
import { makeClouds } from './sky.ts';

const WINDMILL = readSprite(`
  .mG.........m..
  GGmG.......mGG.
  .GGm......mGGG.
  ....m....mGG...
  .....mxxm......
  .....xmmx......
  ....xxmmxx.....
  ..GGmGGgmg.....
  GGGm.GGggm.....
  GGm..GGgggmGG..
  .m...GGggg.mGG.
  ....GGGggg..m..
  ....GGGgggg....
  ....GGmmggg....
  ....GGmmggg....`);

const WOODS_HEIGHT = 212;
const TREES = [60, 172, 262, 388, 480, 582];

/** The petals of the wild flowers, as a shade and a light. */
const PETALS = [INK.pink.slice(0, 2), INK.bluebell, INK.pink.slice(1), shade(INK.crop, 0) + INK.lamp];

export function petalsOf(drift: number): string {
  return PETALS[drift % PETALS.length] ?? INK.bluebell;
}

function mountainAt(x: number, y: number): string | false {
  const crest = 6 + 44 * Math.abs(roll(x, 2)) + 3 * roll(x, 17);
  if (y < crest) return false;
  const facing =
    Math.abs(roll(x + 3 + 4 * roll(y * 9, 4), 2)) - Math.abs(roll(x - 3 + 4 * roll(y * 9, 4), 2));
  if (y < 19 + 5 * roll(x, 31)) return facing < 0 ? INK.farLight : shade(INK.far, 1);
  const haze = y + 8 * ditherAt(x, y) > 58;
  return shade(INK.far, haze ? 1 : facing < 0 ? 0.5 : 0);
}

export function* makeMountains(): Steps<Layer> {
  return { sprite: yield* makeLoop(76, mountainAt), top: 60, pace: 1 / 8 };
}

function crestOf(hill: number, x: number): number {
  return 22 + hill * 11 + (9 - hill * 2) * roll(x + hill * 170, 3 + hill);
}

function fieldAt(x: number, y: number): string | false {
  const hill = [2, 1, 0].find((each) => y > crestOf(each, x));
  if (hill === undefined) return false;
  const depth = y - crestOf(hill, x);
  const along = x + Math.round(depth * (hill % 2 ? 3 : -3)) + LOOP + 30;
  const plot = grain(Math.floor(along / 80) % (LOOP / 80), hill);
  if (depth < 1.5 || along % 80 < 3) return shade(INK.middle, 0.25);
  const isFurrow = Math.floor(depth) % 3 === 0;
  return plot < 0.4 ? shade(INK.crop, isFurrow ? 0 : 1) : shade(INK.middle, plot < 0.7 || isFurrow ? 0.5 : 1);
}

export function* makeFields(): Steps<Layer> {
  const sprite = yield* makeLoop(76, fieldAt, (things) => {
    for (let x = 12; x < LOOP + 12; x += 5) {
      const hill = Math.floor(grain(x, 1) * 2);
      if (roll(x + hill * 90, 6) < 0.15) continue;
      foliage(
        things,
        [x, crestOf(hill, x) - 2, 3, 2 + 3 * grain(x, 2)],
        shade(INK.middle, 0) + INK.middle.slice(0, 3),
        2.2,
      );
    }
    for (const x of [205, 500]) stand(things, WINDMILL, x, Math.round(crestOf(0, x)) + 2);
  });
  return { sprite, top: GROUND_Y - 76, pace: 1 / 4 };
}

/** A tree is slim, and of one colour with the woods, so that it is never taken for a stump in her way. */
export function paintTree(
  onto: Sprite,
  x: number,
  foot: number,
  crown: number,
  trunk: string,
  girth: number,
): void {
  const lean = 14 * (grain(x, 3) - 0.5);
  for (const side of [-1, 1])
    limb(
      onto,
      [x, crown + 40 + side * 6, x + side * 16, crown + 30, x + side * 26, crown + 8],
      trunk,
      girth * 0.45,
      1,
    );
  limb(onto, [x, foot, x - lean, (foot + crown) / 2, x + lean, crown], trunk, girth, girth * 0.6);
  for (const side of [-1, 1]) foliage(onto, [x + side * 24, crown + 8 + side * 4, 22, 12], INK.near, 4.5);
  foliage(onto, [x + lean, crown - 6, 32, 16], INK.near, 4.5);
}

export function paintFlower(onto: Sprite, x: number, y: number, size: number, petals: string): void {
  block(onto, [x, y, 1, 2 + size * 3], shade(INK.grass, 0));
  if (size < 2) {
    oval(onto, [x, y, size + 0.2, size], (u, v) => shade(petals, 0.7 - u - v));
    return;
  }
  sprig(onto, [x, y + size * 3], grain(x, y) < 0.5 ? -0.9 : 0.9, size * 2, INK.grass.slice(1), 1.4);
  for (let petal = 0; petal < 5; petal++) {
    const [across, up] = [Math.sin(petal * 1.257), Math.cos(petal * 1.257)];
    oval(onto, [x + across * size * 0.75, y - up * size * 0.65, size * 0.55, size * 0.5], (_, v) =>
      shade(petals, 0.8 - v * 0.7 + up * 0.2),
    );
  }
  oval(onto, [x, y, size * 0.36, size * 0.36], () =>
    petals.includes(INK.lamp) ? shade(INK.bark, 0.5) : INK.lamp,
  );
}

function paintHedge(onto: Sprite): void {
  fillSprite(onto, [0, WOODS_HEIGHT - 24, LOOP, 24], (x, y) => {
    const depth = y - (WOODS_HEIGHT - 14 + 4 * roll(x, 9) - 3 * grain(x, 0));
    return depth > 0 && shade(INK.near, 0.72 - (depth + 4 * grain(x, y >> 2)) / 26);
  });
}

/** The tall trees stand behind the firs, and no trunk comes down to the path. */
function* paintWoods(woods: Sprite): Steps<void> {
  for (const x of TREES) {
    yield;
    paintTree(
      woods,
      x,
      WOODS_HEIGHT - 20,
      30 + 34 * grain(x, 1),
      shade(INK.near, 0.6) + shade(INK.middle, 0),
      3.4,
    );
  }
  for (let x = 26; x < LOOP - 20; x += 17) {
    const top = WOODS_HEIGHT - 92 + 34 * grain(x, 8);
    if (grain(x, 6) < 0.4 && TREES.every((tree) => Math.abs(tree - x) > 12)) continue;
    fillSprite(woods, [x - 22, top, 44, WOODS_HEIGHT], (column, y) => {
      const reach = Math.min(20, (y - top) * 0.2 + ((y - top) % 9) * 0.55 + grain(column, y));
      return (
        Math.abs(column - x) < reach &&
        (column - x < -reach * 0.3 ? shade(INK.middle, 0) : shade(INK.near, 0.6))
      );
    });
  }
  yield;
  paintHedge(woods);
  fillSprite(
    woods,
    [60, 60, LOOP - 90, 110],
    (x, y) => (x + (y >> 1)) % 107 < 16 && inkAt(woods, x, y) === CLEAR && INK.beam,
  );
}

function paintMeadow(meadow: Sprite): void {
  for (let x = 60; x < 560; x += 20) {
    if (x % 280 > 170) continue;
    block(meadow, [x, WOODS_HEIGHT - 27, 2, 20], shade(INK.middle, 0));
    for (const y of [24, 18]) block(meadow, [x - 9, WOODS_HEIGHT - y, 20, 1], shade(INK.middle, 0));
  }
  paintHedge(meadow);
  for (let x = 8; x < LOOP - 8; x += 3) {
    const y = WOODS_HEIGHT - 20 + Math.round(12 * grain(x, 4));
    if (roll(x, 8) > -0.1) paintFlower(meadow, x, y, 1.4, petalsOf(x >> 6));
  }
}

/** Ferns, and here and there a flower, which grow as they come nearer. */
export function* paintUndergrowth(onto: Sprite, top: number, width: number, bloom: number): Steps<void> {
  for (let y = top; y < onto.height; y += 18) {
    yield;
    const size = 4 + (y - top) / 40;
    for (let left = 20; left < width + 20; left += 32) {
      const [x, foot] = [left + Math.round(26 * grain(left, y)), y + Math.round(12 * grain(y, left))];
      if (roll(x + 3 * y, 5) < -0.2) continue;
      for (const angle of [-1, -0.45, 0.1, 0.55, 1.1])
        sprig(onto, [x, foot], angle, 3.4 * size, INK.grass.slice(1, 3), size / 3);
      if (grain(x, foot) < bloom) paintFlower(onto, x, Math.round(foot - 3 * size), size, petalsOf(x >> 7));
    }
  }
}

function pathAt(x: number, y: number): string {
  if (y < 1 + 2 * grain(x, 1)) return shade(INK.grass, 0.6);
  const verge = 11 + 2 * roll(x, 13) - 3 * grain(x, 2);
  if (y < verge) return shade(INK.ground, grain(x >> 2, y) < 0.07 ? 0.3 : y < 6 + 2 * roll(x, 19) ? 1 : 0.6);
  return shade(INK.grass, 1 - (y - verge) / 32 + (grain(x, (y + 2 * x) >> 2) - 0.6) * 0.35);
}

function* makePath(): Steps<Layer> {
  const top = GROUND_Y - 4;
  const sprite = yield* makeLoop(DEPTH - top, pathAt, (verge) => {
    for (let x = 10; x < LOOP + 10; x += 5) {
      const petals = petalsOf(x >> 5);
      if (roll(x, 7) > 0.3) paintFlower(verge, x, 19 + Math.round(8 * grain(x, 5)), 1.5, petals);
      if (roll(x, 5) > 0.35 && x % 2) paintFlower(verge, x, 31 + Math.round(12 * grain(x, 6)), 3, petals);
    }
    return paintUndergrowth(verge, 62, LOOP, 0.35);
  });
  return { sprite, top, pace: 1 };
}

/** From the farthest to the nearest. */
export function* makeCountry(): Steps<Layer[]> {
  const [sprite, later] = [
    yield* makeLoop(WOODS_HEIGHT, null, paintWoods),
    yield* makeLoop(WOODS_HEIGHT, null, paintMeadow),
  ];
  return [
    yield* makeClouds(),
    yield* makeMountains(),
    yield* makeFields(),
    { sprite, later, top: GROUND_Y - WOODS_HEIGHT, pace: 1 / 2 },
    yield* makePath(),
  ];
}

export function paintGrass(onto: Sprite, top: number): void {
  fillSprite(onto, [0, top - 8, SCENE.width, onto.height], (x, y) => {
    if (y > top + 80) return shade(INK.grass, 0);
    const depth = y - top - 4 * Math.sin(x / 50) + 2 * grain(x, 1);
    return depth > 0 && shade(INK.grass, 0.95 - depth / 75 + (swell(x / 9, y / 2) - 0.5) * 0.4);
  });
}
