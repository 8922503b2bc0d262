import type { Bench } from '../bench.ts';
import type { Settings } from '../use-settings.ts';

/** What the control of one prop is given. */
export interface ControlProps {
  bench: Bench;
  settings: Settings;
  name: string;
  label: string;
  /** The prop, or else its default, or else null. */
  value: unknown;
  /** Sets the prop to what `make` gives. Whatever that or the game refuses is shown under the control. */
  offer: (make: () => unknown) => void;
}

/** A table with one entry set or, with undefined, taken out. It is null once it is empty. */
export function withEntry(table: unknown, name: string, value: unknown): object | null {
  const entries = Object.entries({ ...Object(table), [name]: value }).filter(([, own]) => own !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}
