import { clamp, type Point } from '@pocket-arcade/core';
import { GROWTH, isSeed, soilOf, stageOf, type Plant, type State } from '@pocket-arcade/core/zen-garden';
import { drawSprite, imageOf, type Context, type Palette } from '@pocket-arcade/stage';
import { GOLD, STONE, WOOD } from '../palette.ts';
import { ROOT, plantSprite } from '../art/plants.ts';
import { POINTER_ARROW, POT_SOIL, THIRST } from '../art/things.ts';
import type { Bed } from './effects.ts';
import { openKit } from './kit.ts';
import { dab } from './scenery.ts';

/** The first row and the height of each band of a plant's sprite. */
const SWAY_BANDS = [
  [0, 14],
  [14, 11],
  [25, 24],
] as const;
const SPRING_TICKS = 40;
const SHAKE_TICKS = 16;

/** It sways in bands, the higher the further, and springs up when it has just grown. */
function paintPlant(
  context: Context,
  palette: Palette,
  plant: Plant,
  soil: Point,
  time: number,
  age: number,
): void {
  const image = imageOf(plantSprite(plant.species, stageOf(plant)), palette);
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

export function paintPlanters(
  context: Context,
  palette: Palette,
  { plants, hand }: State,
  beds: readonly Bed[],
  time: number,
  showsSigns: boolean,
): void {
  const { pots, wetSoil } = openKit();
  const bob = 1.5 * Math.sin(time / 10);
  for (const [planter, { wetness, ticksSinceGrowth, ticksSinceRefusal }] of beds.entries()) {
    const [plant, pot] = [plants[planter], pots[planter]];
    const shake = ticksSinceRefusal < SHAKE_TICKS ? Math.round(Math.sin(ticksSinceRefusal)) : 0;
    const soil = { x: soilOf(planter).x + shake, y: soilOf(planter).y };
    if (pot) drawSprite(context, pot, palette, soil.x - POT_SOIL.x, soil.y - POT_SOIL.y);
    context.globalAlpha = clamp(wetness, 0, 1);
    if (wetness > 0) drawSprite(context, wetSoil, palette, soil.x - POT_SOIL.x, soil.y - POT_SOIL.y);
    context.globalAlpha = 1;
    if (!plant) {
      if (showsSigns && isSeed(hand.tool))
        drawSprite(context, POINTER_ARROW, palette, soil.x - 5, soil.y - 16 + bob);
      continue;
    }
    paintPlant(context, palette, plant, soil, time, ticksSinceGrowth);
    if (!showsSigns) continue;
    if (stageOf(plant) < GROWTH.lastStage) paintBeads(context, palette, stageOf(plant), soil);
    if (plant.drops === 0) drawSprite(context, THIRST, palette, soil.x - 3, soil.y - 18 + bob);
  }
}
