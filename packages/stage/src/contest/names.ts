import { LONGEST_NAME } from '../storage/scores.ts';

/** A name as others may see it: short, on one line, and with no marks that reorder text. Joiners stay. */
export function tidyName(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .trim();
}
