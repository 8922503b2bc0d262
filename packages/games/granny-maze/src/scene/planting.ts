// Makes each cell its own: a shrub for a lone hedge, flowers in the long ones, and stones in the paths.
import { wrap, type CellTest } from '@pocket-arcade/core';
import { grain, oval, stampSprite, type Sprite } from '@pocket-arcade/stage';
import { ornamentAt, tileAt } from '../art/hedges.ts';
import { ROSE_BUSH } from '../art/ornaments.ts';
import { BLOOMS, SHRUBS, TUFTS } from '../art/plants.ts';
import { LEAVES, PAVING } from '../palette.ts';

const SHRUB_KINDS = Object.values(SHRUBS);
const BLOOM_KINDS = [BLOOMS.rose, BLOOMS.lavender, BLOOMS.rose, undefined];
/** One kind of flower climbs over a stretch of so many cells. */
const DRIFT_CELLS = 3;
/** The share of the paths that have a tuft, and the share that have that or a stone. */
const STREWN = { tufts: 0.16, any: 0.72 } as const;

function shrubAt(isHedge: CellTest, x: number, y: number): Sprite | undefined {
  if (ornamentAt(isHedge, x, y)?.sprite !== ROSE_BUSH) return undefined;
  return SHRUB_KINDS[
    wrap(Math.floor(x / 2) + 3 * Math.floor(y / 2) + Math.floor(x / 8), SHRUB_KINDS.length)
  ]?.();
}

function strew(tile: Sprite, x: number, y: number): void {
  const [chance, across, down] = [grain(x + 3, y + 7), grain(y, x), grain(x + 11, y)];
  const tuft = TUFTS[wrap(x + y, TUFTS.length)];
  if (tuft && chance < STREWN.tufts) return stampSprite(tile, tuft, Math.round(3 + 5 * across), 5);
  if (chance > STREWN.any) return;
  const stone = { ...tile, inks: [...tile.inks] };
  for (const drop of [1, 0])
    oval(stone, [6 + 4 * across, 5 + 5 * down + drop, 3 + 4 * chance, 2.5 + 2 * across], () =>
      drop ? PAVING.joint : PAVING.paleSlab,
    );
  for (const [index, ink] of stone.inks.entries())
    if (tile.inks[index] !== PAVING.shadow && !Object.values<string>(LEAVES).includes(tile.inks[index] ?? ''))
      tile.inks[index] = ink;
}

function flower(tile: Sprite, x: number, y: number): void {
  const drift = grain(Math.floor(x / DRIFT_CELLS), Math.floor(y / DRIFT_CELLS));
  const bloom = BLOOM_KINDS[Math.floor(drift * BLOOM_KINDS.length)];
  for (const spray of [0, 1])
    if (bloom && grain(x + spray, y + 5) < 0.6)
      stampSprite(
        tile,
        bloom,
        Math.round(3 + 5 * spray + 3 * grain(x, y + spray)),
        Math.round(1 + 8 * grain(y + spray, x)),
      );
}

export function plantedTile(isHedge: CellTest, x: number, y: number): Sprite {
  const [shrub, below] = [shrubAt(isHedge, x, y), shrubAt(isHedge, x, y + 1)];
  const plain = tileAt(shrub ? () => false : isHedge, x, y);
  const tile = { ...plain, inks: [...plain.inks] };
  if (shrub) stampSprite(tile, shrub, 0, tile.height - shrub.height);
  else if (below) stampSprite(tile, below, 0, 2 * tile.height - below.height);
  else if (!isHedge(x, y)) strew(tile, x, y);
  else if (!ornamentAt(isHedge, x, y)) flower(tile, x, y);
  return tile;
}
