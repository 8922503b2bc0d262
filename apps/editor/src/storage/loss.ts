// How much of a level an edit takes away, counted in cells, letters and values. It knows no field by name,
// so it covers whatever a format gains, and it passes over all that two snapshots share.

const LARGE = { share: 0.1, most: 100 };

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function weightOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  return isObject(value) ? Object.values(value).reduce((sum: number, each) => sum + weightOf(each), 0) : 1;
}

function lostLetters(before: string, after: string): number {
  // Typing in the middle moves what follows, and loses none of it.
  let [end, afterEnd] = [before.length, after.length];
  while (end > 0 && before[end - 1] === after[afterEnd - 1]) [end, afterEnd] = [end - 1, afterEnd - 1];
  let lost = 0;
  for (let index = 0; index < end; index++) if (index >= afterEnd || before[index] !== after[index]) lost++;
  return lost;
}

function lostItems(before: readonly unknown[], after: readonly unknown[]): number {
  const without = (items: readonly unknown[], others: readonly unknown[]): readonly unknown[] => {
    const shared = new Set(others.filter(isObject));
    return items.filter((item) => !isObject(item) || !shared.has(item));
  };
  const come = without(after, before);
  return without(before, after).reduce((sum: number, gone, index) => sum + lostBetween(gone, come[index]), 0);
}

export function lostBetween(before: unknown, after: unknown): number {
  if (before === after) return 0;
  if (typeof before === 'string' && typeof after === 'string') return lostLetters(before, after);
  if (Array.isArray(before) && Array.isArray(after)) return lostItems(before, after);
  if (!isObject(before) || !isObject(after)) return weightOf(before);
  return Object.entries(before).reduce(
    (sum, [name, value]) => sum + lostBetween(value, Reflect.get(after, name)),
    0,
  );
}

/** The least loss that is large for a level. */
export function largeLossOf(level: unknown): number {
  return Math.min(LARGE.most, LARGE.share * weightOf(level));
}
