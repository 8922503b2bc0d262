import type { Figure } from '@pocket-arcade/stage';

export function inSeconds(milliseconds: number): Figure {
  const value = milliseconds / 1000;
  return { value, decimals: 2, toString: () => value.toFixed(2) };
}
