import { createPilot } from '../../adventure/index.ts';
import type { Driver } from '../../index.ts';
import type { Town } from './types.ts';

/** Strolls about, hears everyone out, stops at every exhibit, and takes the ferry last. */
export const autopilot: Driver<Town> = createPilot();
