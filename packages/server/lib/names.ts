import { RegExpMatcher, englishDataset, englishRecommendedTransformers } from 'obscenity';

/** Real names, and a few harmless words, that look like something else to a filter. */
const REAL_NAMES = `
  analia analisa analise anass anusha anushka assad assange assia assisi babcock cockburn cockerell cocker
  cockrell cummings cummins dick dickens dickerson dickey dickie dickinson dickson dikshit dyke fagan fagin
  fagundes fukuda fukui fukuyama hancock hitchcock kinoshita kuntz matsushita penistone scunthorpe semenov
  sexton shital shittu takeshita titus vandyke wang wankel yamashita`
  .trim()
  .split(/\s+/);

/** Gives letters as a reader takes them: without accents, invisible marks or the gaps of `s p a c e d` text. */
function plain(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\p{M}\p{Cf}]/gu, '')
    .replaceAll(/(?<=(?<!\p{L})\p{L})[\s._-]+(?=\p{L}(?!\p{L}))/gu, '');
}

/** Makes the test of whether a name may be shown to other visitors. */
export function createNameFilter(
  allowedNames: readonly string[],
  blockedWords: readonly string[],
): (name: string) => boolean {
  const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const allowed = new Set([...REAL_NAMES, ...allowedNames.map(plain)]);
  const blocked = blockedWords.map(plain);
  return (name) => {
    const whole = plain(name);
    if (allowed.has(whole)) return true;
    const rest = whole.replaceAll(/\p{L}+/gu, (word) => (allowed.has(word) ? '' : word));
    return !matcher.hasMatch(rest) && !blocked.some((word) => whole.includes(word));
  };
}
