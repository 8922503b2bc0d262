// A gilded screen of six leaves, painted with the garden that earned it.
import type { Point, Size } from '@pocket-arcade/core';
import type { ButterflyName, Species } from '@pocket-arcade/core/zen-garden';
import {
  blankSprite,
  ditherAt,
  fillSprite,
  grain,
  inkAt,
  mound,
  oval,
  outlined,
  shade,
  stampSprite,
  stand,
  swell,
  type Sprite,
} from '@pocket-arcade/stage';
import { KOI } from '../art/creatures.ts';
import { makeWaves } from '../art/house.ts';
import { ROOT, plantSprite } from '../art/plants.ts';
import { BLOSSOM, BLUE, GOLD, INK, LEAF, RED, SAND, STONE, WOOD } from '../palette.ts';
import { openKit } from '../scene/kit.ts';

/** How much lower a leaf's near edge is than its far one. */
const FOLD = 6;
const GOLD_LEAF_SIDE = 12;
const STREAM_DEPTH = 24;

function gild(painting: Sprite): void {
  fillSprite(painting, [0, 0, painting.width, painting.height], (x, y) => {
    const square = grain(Math.floor(x / GOLD_LEAF_SIDE), Math.floor(y / GOLD_LEAF_SIDE));
    const isSeam = (x % GOLD_LEAF_SIDE === 0 || y % GOLD_LEAF_SIDE === 0) && grain(x, y) < 0.6;
    return shade(INK.gilt, isSeam ? 0.1 : 0.2 + 0.35 * square + (0.5 * y) / painting.height);
  });
}

function paintMountain(painting: Sprite, peak: Point): void {
  fillSprite(painting, [0, peak.y, painting.width, 31], (x, y) => {
    const depth = y - peak.y;
    const across = (x - peak.x) / (6 + depth * 0.9 + depth * depth * 0.025);
    if (Math.abs(across) > 1) return false;
    if (depth < 4 + 12 * swell(across * 7 + 20, 1)) return across > 0.3 ? STONE.bright : INK.white;
    return across + 0.5 * swell(across * 9 + 20, y / 12) > 0.45 ? BLUE.dark : BLUE.mid;
  });
}

/** Long, round-ended bands of mist. */
function paintMist(painting: Sprite, x: number, y: number, width: number): void {
  for (const [aside, down] of [
    [0, 0],
    [width / 2, 4],
  ] as const) {
    for (let along = 0; along < width; along++)
      oval(painting, [x + aside + along, y + down, 2.6, 2.6], (_, v) =>
        v > 0.5 ? BLOSSOM.light : SAND.bright,
      );
  }
}

function paintStream(painting: Sprite): void {
  const { width, height } = painting;
  const waves = makeWaves(BLUE.dark + BLUE.light);
  fillSprite(painting, [0, 0, width, height], (x, y) => {
    const depth = y - height + STREAM_DEPTH + 3 * Math.sin(x / 17);
    return depth > 0 && (depth < 1.2 ? INK.white : inkAt(waves, x % waves.width, y % waves.height));
  });
}

/** One painting runs across all the leaves. */
function makePainting(species: readonly Species[], friends: readonly ButterflyName[], leaf: Size): Sprite {
  const { width, height } = leaf;
  const painting = blankSprite(species.length * width, height);
  gild(painting);
  oval(painting, [1.5 * width, 22, 16.5, 16.5], (u, v, x, y) =>
    u + v + ditherAt(x, y) * 0.5 < -0.4 ? RED.light : RED.mid,
  );
  paintMountain(painting, { x: 4.5 * width, y: 5 });
  // The mountain rises out of mist.
  paintMist(painting, 4.5 * width - 66, 33, 52);
  paintMist(painting, 4.5 * width - 10, 33, 52);
  for (const [across, y, long] of [
    [0.1, 12, 22],
    [1.4, 30, 30],
    [2.6, 14, 24],
    [5, 13, 20],
  ] as const)
    paintMist(painting, across * width, y, long);
  paintStream(painting);
  for (const [place, each] of species.entries()) {
    const [x, y] = [Math.round((place + 0.5) * width), height - 20 + 4 * (place % 2)];
    mound(painting, [x, y + 4, 21, 8], LEAF.deep + LEAF.dark + LEAF.mid + LEAF.light);
    stampSprite(painting, plantSprite(each, 5), x - ROOT.x, y - ROOT.y);
    const koi = place % 2 === 0 && KOI[(place / 2) % KOI.length]?.[0];
    if (koi) stand(painting, outlined(koi, BLUE.dark), x + 6, height - 3);
  }
  for (const [place, name] of friends.entries()) {
    const [wings] = openKit().wings[name];
    if (wings) stand(painting, wings, ([2.5, 0.5, 5.5, 3.3][place] ?? 0) * width, 36 - 4 * place);
  }
  return painting;
}

/** A part of the painting in its lacquer frame, standing at an angle. Every other leaf is turned from the light. */
function makeLeaf(painting: Sprite, place: number, { width, height }: Size): Sprite {
  const leaf = blankSprite(width, height + FOLD + 12);
  const isShaded = place % 2 === 1;
  for (let x = 0; x < width; x++) {
    const top = Math.round((FOLD * (isShaded ? width - x : x)) / width);
    fillSprite(leaf, [x, top, 1, height + 12], (_, row) => {
      const y = row - top - 4;
      if (y >= height + 4) return INK.shadow;
      if (y < -2 || y >= height + 2) return Math.min(x, width - 1 - x) < 4 ? GOLD.mid : WOOD.deep;
      if (y < 0 || y >= height) return (x + y) % 4 === 0 ? GOLD.mid : RED.dark;
      if (x === 0 || x === width - 1) return x === 0 ? WOOD.dark : GOLD.dark;
      const ink = inkAt(painting, place * width + x, y);
      const gilt = INK.gilt.indexOf(ink);
      return isShaded && gilt >= 0 ? INK.shadedGilt.charAt(gilt) : ink;
    });
  }
  return leaf;
}

export function makeLeaves(
  species: readonly Species[],
  friends: readonly ButterflyName[],
  leaf: Size,
): Sprite[] {
  const painting = makePainting(species, friends, leaf);
  return species.map((_, place) => makeLeaf(painting, place, leaf));
}
