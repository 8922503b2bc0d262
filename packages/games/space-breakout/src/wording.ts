import type { Figure, Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

/** Thin spaces group the digits, which nobody misreads. */
export function grouped(value: number): string {
  return String(value).replaceAll(/\B(?=(\d{3})+$)/g, '\u202f');
}

/** A number grouped so, unless the host's text says its language. */
export function figureOf(value: number): Figure {
  return { value, toString: () => grouped(value) };
}

export function written(t: Translate<Text>, value: number): string {
  return t('figure', { figure: figureOf(value) });
}
