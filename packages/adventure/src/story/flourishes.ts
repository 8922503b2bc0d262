import type { Quest } from '@pocket-arcade/core';
import { GOLD } from '../palette.ts';
import type { FlourishOf } from '../scene/effects.ts';
import { pictureOfToken } from './looks.ts';

/** What it looks like when a token changes hands. */
export function flourishesOf(level: Quest): FlourishOf {
  return (event) => {
    if ((event.type !== 'give' && event.type !== 'take') || event.secret) return undefined;
    const token = { ...pictureOfToken(level, event.token), ticks: 60 };
    return event.type === 'give' ? { token, burst: [GOLD.light, 12, 1.3, 34] } : { token };
  };
}
