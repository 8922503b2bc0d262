import { setFlagsFromString } from 'node:v8';

/** Left alone, the space for new objects grows to some 130 MB of garbage while a large world is read and checked. */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}
