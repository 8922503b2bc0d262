import type { ResourceLimits } from 'node:worker_threads';

/** Left alone, each thread's heap grows as if it had the machine to itself. */
export const THREAD_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 512 };
