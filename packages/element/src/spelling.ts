// Frameworks and browser extensions add attributes of their own, so only a near miss is a mistake.
import leven from 'leven';

/** A name of this many letters may be one slip from what was meant, and one of twice as many may be two. */
const LETTERS_A_SLIP = 4;

/** A sentence on the first of some names that is nearly one of the known ones, or null. */
export function findMisspelling(names: readonly string[], known: readonly string[]): string | null {
  for (const name of names.filter((each) => !known.includes(each))) {
    const slips = Math.min(2, Math.floor(name.length / LETTERS_A_SLIP));
    const meant = known.find((each) => leven(each, name) <= slips);
    if (meant) return `There is no "${name}". Did you mean "${meant}"?`;
  }
  return null;
}
