import { GROWTH } from './tuning.ts';
import type { Plant, Species, Tool } from './types.ts';

export const BLOOM_DROPS: number = GROWTH.dropsAStage * GROWTH.lastStage;

/** From 0, a seed, to `GROWTH.lastStage`, full bloom. */
export function stageOf({ drops }: Plant): number {
  return Math.floor(drops / GROWTH.dropsAStage);
}

export function isBlooming(plant: Plant | null | undefined): plant is Plant {
  return plant?.drops === BLOOM_DROPS;
}

export function isSeed(tool: Tool | null): tool is Species {
  return tool !== null && tool !== 'can' && tool !== 'trowel';
}
