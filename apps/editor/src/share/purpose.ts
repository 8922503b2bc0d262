export type Purpose = 'open' | 'play';

/** What the part of an address after its # asks for, if it holds a level. */
export function purposeOf(hash: string): Purpose | undefined {
  return (['open', 'play'] as const).find((purpose) => hash.startsWith(`#${purpose}=`));
}
