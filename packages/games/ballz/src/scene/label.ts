/** A strength in few enough characters for a block: 1802 is 1.8K. */
export function labelOf(strength: number): string {
  return strength < 1000 ? String(strength) : `${Math.floor(strength / 100) / 10}K`;
}
