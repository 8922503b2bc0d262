/** A number from 0 up to 1 that depends only on a place, for variety that stays put. */
export function grainAt(x: number, y: number): number {
  const mixed = Math.imul(x, 374_761_393) + Math.imul(y, 668_265_263) + 12_345;
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1_274_126_177);
  return ((stirred ^ (stirred >>> 16)) >>> 0) / 2 ** 32;
}
