// Tells titles, captions and letters home from the rows of a maze.
import type { Line } from './text.ts';

/** Whether text has a word in it. A maze's own marks can stand side by side, and make none. */
export function isProse(text: string): boolean {
  const runs = text.replaceAll(/true|false/gi, '').match(/\p{L}{3,}/gu) ?? [];
  return runs.some((run) => new Set(run).size > 2 && !/^[KBG]{3}$/.test(run));
}

/** The few matches that fill much of a text, as no language's words or letters do. */
function staples(text: string, pattern: RegExp): string[] {
  const found = text.match(pattern) ?? [];
  const counts = new Map<string, number>();
  for (const each of found) counts.set(each, (counts.get(each) ?? 0) + 1);
  const common = [...counts].filter(([, times]) => times >= Math.max(4, found.length / 6));
  const characters = common.reduce((sum, [each, times]) => sum + each.length * times, 0);
  const isMost = common.reduce((sum, [, times]) => sum + times, 0) >= 0.6 * found.length;
  return isMost && characters >= text.replaceAll(/[\s,;|"]/g, '').length / 3
    ? common.map(([each]) => each)
    : [];
}

/** `isProse` for the lines of one file, whose cells may themselves be letters or words. */
export function createProseTest(lines: readonly Line[]): (text: string) => boolean {
  const sample = lines
    .slice(0, 40)
    .map(({ text }) => text.slice(0, 400))
    .join('\n');
  const letters = staples(sample, /\p{L}/gu);
  const words = staples(sample, /\p{L}{3,}/gu).filter(isProse);
  const cells = words.length > 0 ? words : letters;
  return (text) => isProse(cells.reduce((rest, cell) => rest.replaceAll(cell, ' '), text));
}
