import { getHeapStatistics } from 'node:v8';
import type { ResourceLimits } from 'node:worker_threads';

/** Left alone, each thread's heap grows as if it had the machine to itself. */
export const THREAD_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 512 };

const LITTER_BYTES = 3 * 1024 * 1024;

let leastOutside = Infinity;

/**
 * Buffers lie outside the heap, and the collector lets 64 MB of them pile up in each thread. This calls it
 * sooner, in a process that exposes it, as the command's does.
 */
export function sweep(): void {
  const outside = getHeapStatistics().external_memory;
  leastOutside = Math.min(leastOutside, outside);
  if (outside - leastOutside < LITTER_BYTES) return;
  globalThis.gc?.();
  leastOutside = getHeapStatistics().external_memory;
}
