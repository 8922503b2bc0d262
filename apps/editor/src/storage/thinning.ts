/** When a version was the level, and what came next: more work, or one change that took much of it. */
export interface Moment {
  savedAt: number;
  before: 'work' | 'loss';
}

export const KEPT_OF_EACH = 10;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** In milliseconds. The first gives each version a span of its own. */
const SPANS = [1, MINUTE, 60 * MINUTE, DAY, 30 * DAY];

export const MOST_VERSIONS = KEPT_OF_EACH * (SPANS.length + 1);

/**
 * Keeps the latest versions, the latest from before a loss, and the last of each of the latest minutes, hours,
 * days and months. Only those with work in them count, so a level that is left alone loses nothing.
 */
export function thinned<Each extends Moment>(moments: readonly Each[]): Each[] {
  const newestFirst = moments.toSorted((a, b) => b.savedAt - a.savedAt);
  const lastOfEach = (span: number): Each[] =>
    newestFirst.filter(
      ({ savedAt }, index) =>
        Math.floor(savedAt / span) !== Math.floor((newestFirst[index - 1]?.savedAt ?? Infinity) / span),
    );
  const groups = [newestFirst.filter(({ before }) => before === 'loss'), ...SPANS.map(lastOfEach)];
  const kept = new Set(groups.flatMap((group) => group.slice(0, KEPT_OF_EACH)));
  return newestFirst.filter((moment) => kept.has(moment));
}
