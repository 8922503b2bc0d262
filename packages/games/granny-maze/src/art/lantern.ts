import { TURN, castRay, clamp, length, lerp, type Point } from '@pocket-arcade/core';
import { CELL_PIXELS } from '@pocket-arcade/core/granny-maze';
import { once } from '@pocket-arcade/stage';
import { LIGHT } from '../palette.ts';

/** Brightness is counted in sixteenths of a step of light, which the dither then rounds. */
export const SHADES_A_STEP = 16;
const RAYS = 240;
/** A shadow's edge is spread over this many rays on either side. */
const BLUR_RAYS = 5;
/** Beyond a lantern's pool the eye still makes out hedges by the moon, this many times as far. */
const MOONLIT_REACH = 1.65;
/** The lamplight dies away over this many pixels of a shadow. */
const SHADOW_PIXELS = 4;
/** A lantern is held high, so the tops of further hedges keep this share of its light. */
const TOP_SHARE = 0.55;
/** An ornament does not fill its cells, so its shadow begins this far in. */
const ORNAMENT_CELLS = 0.6;
const FARTHEST_PIXELS = 124;
const TABLE_SIDE = 2 * FARTHEST_PIXELS + 1;

/** What casts a shadow in a cell. */
export type ShadeAt = (x: number, y: number) => 'hedge' | 'ornament' | null;

export interface Lantern extends Point {
  reachPixels: number;
  /** For each ray, the pixels that it travels before the shadow of a hedge begins. */
  shadows: Uint8Array;
  /** The brightness at each distance, in the open and in shadow. */
  lit: Uint8Array;
  shaded: Uint8Array;
}

/** A ray lights the hedge or the ornament that it meets, and the path behind that is in shadow. */
function shadowAlong(from: Point, angle: number, range: number, shadeAt: ShadeAt): number {
  const heading = { x: Math.cos(angle), y: Math.sin(angle) };
  let inHedge = false;
  const toOrnament = castRay(from, heading, range, (x, y) => shadeAt(x, y) === 'ornament');
  return castRay(from, heading, Math.min(range, toOrnament + ORNAMENT_CELLS), (x, y) => {
    const wasInHedge = inHedge;
    inHedge = shadeAt(x, y) === 'hedge';
    return wasInHedge && !inHedge;
  });
}

/** Averages each ray with its neighbours, the nearer the more, to soften a shadow's edge. */
function blurred(rays: Uint8Array): Uint8Array {
  return rays.map((_, ray) => {
    let sum = 0;
    for (let aside = -BLUR_RAYS; aside <= BLUR_RAYS; aside++)
      sum += (BLUR_RAYS - Math.abs(aside)) * (rays[(ray + aside + RAYS) % RAYS] ?? 0);
    return sum / BLUR_RAYS ** 2;
  });
}

/** The light of a lantern at a whole pixel of the maze. */
export function shine(place: Point, radiusCells: number, shadeAt: ShadeAt): Lantern {
  const radius = radiusCells * CELL_PIXELS;
  const reachPixels = Math.min(Math.floor(radius * MOONLIT_REACH), FARTHEST_PIXELS);
  const from = { x: place.x / CELL_PIXELS, y: place.y / CELL_PIXELS };
  const shadows = new Uint8Array(RAYS).map(
    (_, ray) => CELL_PIXELS * shadowAlong(from, ((ray + 0.5) * TURN) / RAYS, radiusCells, shadeAt),
  );
  const moon = (pixels: number): number =>
    LIGHT.moon * (1 - clamp((pixels - radius) / (reachPixels - radius), 0, 1) ** 3);
  const lamp = (pixels: number): number =>
    pixels > radius ? moon(pixels) : lerp(LIGHT.moon, LIGHT.brightest, (1 - (pixels / radius) ** 2) ** 1.1);
  const byDistance = (steps: (pixels: number) => number): Uint8Array =>
    new Uint8Array(2 * FARTHEST_PIXELS).map((_, pixels) => SHADES_A_STEP * steps(pixels));
  return {
    ...place,
    reachPixels,
    shadows: blurred(shadows),
    lit: byDistance(lamp),
    shaded: byDistance(moon),
  };
}

const polarTables = once(() => {
  const distances = new Uint8Array(TABLE_SIDE ** 2);
  const rays = new Uint16Array(TABLE_SIDE ** 2);
  for (let index = 0; index < rays.length; index++) {
    const x = (index % TABLE_SIDE) - FARTHEST_PIXELS + 0.5;
    const y = Math.floor(index / TABLE_SIDE) - FARTHEST_PIXELS + 0.5;
    distances[index] = length(x, y);
    rays[index] = ((Math.atan2(y, x) / TURN + 1) % 1) * RAYS;
  }
  return { distances, rays };
});

/** The brightness along one row of the picture, for what lies on the ground and for what stands above it. */
export type Shades = Record<'ground' | 'tops', Uint8Array>;

/** Brightens the columns `from` up to `to` of a row, whose column 0 is at `start` in the maze. */
export function lightRow(
  { ground, tops }: Shades,
  lantern: Lantern,
  start: Point,
  from: number,
  to: number,
): void {
  const { reachPixels, shadows, lit, shaded } = lantern;
  const down = start.y - lantern.y;
  if (Math.abs(down) >= reachPixels) return;
  const { distances, rays } = polarTables();
  const middle = lantern.x - start.x;
  const across = Math.floor(Math.sqrt(reachPixels ** 2 - down ** 2));
  const offset = (down + FARTHEST_PIXELS) * TABLE_SIDE + FARTHEST_PIXELS - middle;
  const end = Math.min(to, middle + across);
  for (let x = Math.max(from, middle - across); x < end; x++) {
    const pixels = distances[offset + x] ?? 0;

    const intoShadow = pixels - (shadows[rays[offset + x] ?? 0] ?? 0);
    const moon = shaded[pixels] ?? 0;
    const direct = lit[pixels] ?? 0;
    const low = lerp(direct, moon, clamp(intoShadow / SHADOW_PIXELS, 0, 1));
    const high = Math.max(low, lerp(moon, direct, TOP_SHARE));
    if (low > (ground[x] ?? 0)) ground[x] = low;
    if (high > (tops[x] ?? 0)) tops[x] = high;
  }
}
