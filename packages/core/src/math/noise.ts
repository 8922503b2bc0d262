import { createNoise2D } from 'simplex-noise';
import { createRandom } from './random.ts';

/** A smooth landscape from -1 to 1, whose hills are about one unit across. */
export type Noise = (x: number, y: number) => number;

/** The same seed gives the same landscape, so a state holds only the places where it is read. */
export function createNoise(seed: number): Noise {
  const random = createRandom(seed);
  return createNoise2D(() => random.next());
}
