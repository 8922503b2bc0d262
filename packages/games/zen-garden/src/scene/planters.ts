import { clamp, type Point } from '@pocket-arcade/core';
import { GROWTH, isSeed, stageOf, type Species, type State } from '@pocket-arcade/core/zen-garden';
import { drawSprite, imageOf, type Context, type Palette } from '@pocket-arcade/stage';
import { GOLD, STONE, WOOD } from '../palette.ts';
import { ROOT, plantSprite } from '../art/plants.ts';
import { POINTER_ARROW, POT_SOIL, THIRST } from '../art/things.ts';
import { openKit } from './kit.ts';
import type { Plan } from './plans.ts';
import { dab } from './scenery.ts';

/** The first row and the height of each band of a plant's sprite. */
const SWAY_BANDS = [
  [0, 14],
  [14, 11],
  [25, 24],
] as const;
const SPRING_TICKS = 40;
const SHAKE_TICKS = 16;

/** How a planter is answering what was last done to it. */
export interface Bed {
  /** From 0 to 1. */
  wetness: number;
  ticksSinceGrowth: number;
  ticksSinceRefusal: number;
}

export const UNTOUCHED: Bed = { wetness: 0, ticksSinceGrowth: Infinity, ticksSinceRefusal: Infinity };

/** It sways in bands, the higher the further, and springs up when it has just grown. */
export function paintPlant(
  context: Context,
  palette: Palette,
  species: Species,
  stage: number,
  soil: Point,
  time: number,
  age: number = Infinity,
): void {
  const image = imageOf(plantSprite(species, stage), palette);
  const { width, height } = image;
  const spring = age < SPRING_TICKS ? 1 - 0.3 * Math.cos(age / 3) * (1 - age / SPRING_TICKS) ** 2 : 1;
  const breeze = Math.sin(time / 55 - soil.x / 40) * (0.9 + 0.6 * Math.sin(time / 230));
  const rowOf = (top: number): number => soil.y + 1 - Math.round((height - top) * spring);
  for (const [top, rows] of SWAY_BANDS) {
    const left = soil.x - ROOT.x + Math.round(breeze * (1 - top / height) ** 2);
    context.drawImage(image, 0, top, width, rows, left, rowOf(top), width, rowOf(top + rows) - rowOf(top));
  }
}

/** Five beads on the pot show how far a plant has to go. */
function paintBeads(context: Context, palette: Palette, stage: number, { x, y }: Point): void {
  for (let bead = 0; bead < GROWTH.lastStage; bead++) {
    dab(context, palette, WOOD.deep, x - 8 + 3 * bead, y + 6, 4, 4);
    dab(context, palette, bead < stage ? GOLD.light : STONE.dark, x - 7 + 3 * bead, y + 7, 2, 2);
  }
}

export function paintPot(context: Context, palette: Palette, planter: number, { x, y }: Point): void {
  const pot = openKit().pots[planter];
  if (pot) drawSprite(context, pot, palette, x - POT_SOIL.x, y - POT_SOIL.y);
}

export function paintPlanters(
  context: Context,
  palette: Palette,
  { soils }: Plan,
  { plants, hand }: State,
  beds: readonly Bed[] | undefined,
  time: number,
  showsSigns: boolean,
): void {
  const { wetSoil } = openKit();
  const bob = 1.5 * Math.sin(time / 10);
  for (const [planter, { x, y }] of soils.entries()) {
    const { wetness, ticksSinceGrowth, ticksSinceRefusal } = beds?.[planter] ?? UNTOUCHED;
    const plant = plants[planter];
    const shake = ticksSinceRefusal < SHAKE_TICKS ? Math.round(Math.sin(ticksSinceRefusal)) : 0;
    const soil = { x: x + shake, y };
    paintPot(context, palette, planter, soil);
    context.globalAlpha = clamp(wetness, 0, 1);
    if (wetness > 0) drawSprite(context, wetSoil, palette, soil.x - POT_SOIL.x, soil.y - POT_SOIL.y);
    context.globalAlpha = 1;
    if (!plant) {
      if (showsSigns && isSeed(hand.tool))
        drawSprite(context, POINTER_ARROW, palette, soil.x - 5, soil.y - 16 + bob);
      continue;
    }
    paintPlant(context, palette, plant.species, stageOf(plant), soil, time, ticksSinceGrowth);
    if (!showsSigns) continue;
    if (stageOf(plant) < GROWTH.lastStage) paintBeads(context, palette, stageOf(plant), soil);
    if (plant.drops === 0) drawSprite(context, THIRST, palette, soil.x - 3, soil.y - 18 + bob);
  }
}
