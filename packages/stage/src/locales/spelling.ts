import { nextTask } from '../page/tasks.ts';
import type { Spell } from '../text.ts';

const spellings = new Map<unknown, Spell>();

/** Undefined until the language has been learnt. */
export function spellingOf(lang: unknown): Spell | undefined {
  return spellings.get(lang);
}

/** The first use of each part of `Intl` can take tens of milliseconds, so each has a task of its own. */
export async function learn(lang: string): Promise<void> {
  if (spellings.has(lang)) return;
  const formats = new Map<number | undefined, Intl.NumberFormat>();

  function write(value: number, decimals?: number): string {
    const format =
      formats.get(decimals) ??
      new Intl.NumberFormat(lang, {
        // Four digits stay together, as those of a year must.
        useGrouping: 'min2',
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals ?? 10,
      });
    formats.set(decimals, format);
    // French groups digits with a narrow space, which our fonts have only at full width.
    return format.format(value).replaceAll('\u202f', '\u00a0');
  }

  await nextTask();
  write(0);
  await nextTask();
  const plurals = new Intl.PluralRules(lang);
  plurals.select(0);
  await nextTask();
  spellings.set(lang, (given) => {
    if (typeof given === 'string') return [given, 'other'];
    const { value, decimals } = typeof given === 'number' ? { value: given, decimals: undefined } : given;
    return [write(value, decimals), plurals.select(value)];
  });
}
