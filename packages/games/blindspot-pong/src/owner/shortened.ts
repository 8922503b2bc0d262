const LONGEST = 14;

/** As many whole words as fit a label in the court, or else the beginning of the first. */
export function shortened(text: string, longest: number = LONGEST): string {
  const letters: string[] = text.trim().match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= longest) return letters.join('');
  const lastSpace = letters.lastIndexOf(' ', longest);
  return lastSpace > 2 ? letters.slice(0, lastSpace).join('') : `${letters.slice(0, longest - 1).join('')}…`;
}
