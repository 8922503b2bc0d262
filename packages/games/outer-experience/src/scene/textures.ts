import { createRandom } from '@pocket-arcade/core';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, Vector3 } from 'three';
import type { Rings } from '../art/worlds.ts';
import type { Ramp } from '../palette.ts';

const RAMP_TEXELS = 512;

/** Red, green, blue and alpha from 0 to 255. */
function bytesOf(colour: string): number[] {
  return (colour.padEnd(9, 'f').match(/\w\w/g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/** A colour as it is written, which three's own colour management leaves alone. */
export function colourOf(colour = '#000000'): Vector3 {
  return new Vector3().fromArray(bytesOf(colour)).divideScalar(255);
}

function spread(ramp: Ramp): Uint8ClampedArray {
  const stops = ramp.map(([place, colour]) => ({
    texel: (place / 100) * RAMP_TEXELS,
    bytes: bytesOf(colour),
  }));
  const bytes = new Uint8ClampedArray(RAMP_TEXELS * 4);
  for (let texel = 0; texel < RAMP_TEXELS; texel++) {
    const below = stops.findLast((stop) => stop.texel <= texel) ?? stops[0];
    const above = stops.find((stop) => stop.texel > texel) ?? below;
    const share = MathUtils.smoothstep(texel, below?.texel ?? 0, above?.texel ?? 0);
    for (let part = 0; part < 4; part++)
      bytes[texel * 4 + part] = MathUtils.lerp(below?.bytes[part] ?? 0, above?.bytes[part] ?? 0, share);
  }
  return bytes;
}

function toTexture(bytes: Uint8ClampedArray): DataTexture {
  return Object.assign(new DataTexture(new Uint8Array(bytes), RAMP_TEXELS, 1), {
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

export function rampTexture(ramp: Ramp): DataTexture {
  return toTexture(spread(ramp));
}

/** The rings' ramp, cut into ringlets by a random walk. */
export function ringTexture({ ramp }: Rings): DataTexture {
  const bytes = spread(ramp);
  const random = createRandom(ramp.length);
  let groove = 0;
  for (let texel = 0; texel < RAMP_TEXELS; texel++) {
    groove = groove * 0.75 + random.between(-0.075, 0.075);
    for (let at = texel * 4; at < texel * 4 + 4; at++) bytes[at] = (bytes[at] ?? 0) * (1 + groove);
  }
  return toTexture(bytes);
}
