import { cornersOf, type Target } from '../../index.ts';
import { reachOf, slotOf } from './places.ts';
import { isSeed, stageOf } from './plants.ts';
import { GROWTH, STONE, TOOLS } from './tuning.ts';
import type { Garden, Plant, State, Tool } from './types.ts';

/** A planter's label says what choosing it would do now. */
function labelOf(plant: Plant | null, tool: Tool | null): string {
  if (!plant) return isSeed(tool) ? 'plantHere' : 'emptyPlanter';
  if (isSeed(tool)) return 'takenPlanter';
  return `${plant.species}${tool === 'trowel' ? 'Uproot' : 'Water'}`;
}

export function targets({ plants, hand }: State): Target<Garden>[] {
  return [
    ...TOOLS.map((tool): Target<Garden> => ({
      id: tool,
      label: tool,
      outline: cornersOf(slotOf(tool)),
      activate: { type: 'take', tool },
    })),
    ...plants.map((plant, planter): Target<Garden> => ({
      id: `planter-${planter + 1}`,
      label: labelOf(plant, hand.tool),
      values: { planter: planter + 1, stage: plant ? stageOf(plant) : 0, stages: GROWTH.lastStage },
      outline: cornersOf(reachOf(planter)),
      activate: { type: 'tend', planter, promise: true },
      hover: { type: 'reach', planter },
    })),
    { id: 'stone', label: 'stone', outline: cornersOf(STONE), activate: { type: 'rest' } },
  ];
}
