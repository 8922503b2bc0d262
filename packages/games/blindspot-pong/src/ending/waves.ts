import { TURN, lerp } from '@pocket-arcade/core';
import { SOCKET } from './great-eye.ts';

const WAVES = 30;
const GAP = 17;
const STEPS = 288;
/** How many crests go round a wave, how high they grow, and how far each wave's are turned from the last's. */
const DAZZLED = { crests: 18, height: 13, twist: 0.42, weight: 0.27, swell: 0.15 };
const HOODED = { crests: 12, height: 15, twist: -0.4, weight: 0.19, swell: 0.11 };

const kept = new Map<string, Path2D[]>();

/** One wave, as a ring to be filled. The first follow the socket, and the rest grow round and ripple. */
function ringOf(wave: number, width: number, isLost: boolean): Path2D {
  const { crests, height, twist, weight, swell } = isLost ? HOODED : DAZZLED;
  const ring = new Path2D();
  for (const edge of [1, -1]) {
    const outline = new Path2D();
    for (let step = 0; step < STEPS; step++) {
      const angle = (edge * step * TURN) / STEPS;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      // Measured from the top to either side, so that the two halves mirror each other.
      const phase = crests * Math.acos(-sin) - twist * wave;
      const out = GAP * (wave + 0.6 + edge * (weight + swell * Math.sin(phase)));
      const reach = out + height * Math.tanh(out / 60) * Math.cos(phase);
      const pointed = lerp(1, Math.abs(sin), Math.exp(-out / 260));
      const socket = sin < 0 ? SOCKET.above : SOCKET.below;
      outline.lineTo((width + SOCKET.beside + reach) * cos, (socket * pointed + reach) * sin);
    }
    ring.addPath(outline);
  }
  return ring;
}

/** The waves that radiate from an eye of this width about the origin. */
export function wavesOf(width: number, isLost: boolean): Path2D[] {
  const key = `${width} ${isLost}`;
  const waves = kept.get(key) ?? Array.from({ length: WAVES }, (_, wave) => ringOf(wave, width, isLost));
  kept.set(key, waves);
  return waves;
}
