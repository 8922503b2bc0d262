import { clamp, type Point } from '@pocket-arcade/core';
import {
  GROWTH,
  SCENE,
  isOffered,
  isSeed,
  slotOf,
  soilOf,
  stageOf,
  type Butterfly,
  type Garden,
  type Plant,
  type State,
} from '@pocket-arcade/core/zen-garden';
import {
  createTween,
  drawSprite,
  imageOf,
  pixelView,
  type Context,
  type Painter,
  type Palette,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { VERANDA_Y } from './art/grounds.ts';
import { ROOT, plantSprite } from './art/plants.ts';
import { CARRIED_SEED, DROP, PERCH_HAND, POINTER_ARROW, POT_SOIL, SPOUT, TEA } from './art/things.ts';
import { minuteOf } from './scene/clock.ts';
import { createEffects, type Bed } from './scene/effects.ts';
import { openKit } from './scene/kit.ts';
import type { Light } from './art/light.ts';
import { INK } from './palette.ts';
import { createScenery, dab } from './scene/scenery.ts';

/** The first row and the height of each band of a plant's sprite. */
const SWAY_BANDS = [
  [0, 14],
  [14, 11],
  [25, 24],
] as const;
const SPRING_TICKS = 40;
const WINGBEAT = [0, 1, 2, 1];
const TICKS_A_WING = { kiku: 4, sora: 3, momo: 6, yuki: 5 } as const;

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

function paintTray(context: Context, { lamp }: Light, { hand }: State): void {
  for (const [tool, sprite] of openKit().tools) {
    const { x, width } = slotOf(tool);
    const middle = x + width / 2;
    const taken = hand.tool === tool;
    dab(context, lamp, INK.shadow, middle - 11, SCENE.height - 6, 25, 3);
    if (taken) dab(context, lamp, 'C', middle - 12, SCENE.height - 3, 24, 2);
    context.globalAlpha = taken && !isSeed(tool) ? 0.3 : 1;
    drawSprite(
      context,
      sprite,
      lamp,
      middle - sprite.width / 2,
      SCENE.height - 3 - sprite.height - (taken ? 4 : 0),
    );
  }
  context.globalAlpha = 1;
}

function paintHand(context: Context, { lamp }: Light, { hand, tipped }: State, { x, y }: Point): void {
  const kit = openKit();
  const sprite = hand.tool && kit.tools.get(hand.tool);
  if (isOffered(hand)) drawSprite(context, PERCH_HAND, lamp, hand.goal.x - 2, hand.goal.y);
  if (!sprite) return;
  if (hand.tool === 'can')
    drawSprite(context, tipped ? kit.tippedCan : sprite, lamp, x - SPOUT.x, y - SPOUT.y);
  else if (hand.tool === 'trowel') drawSprite(context, sprite, lamp, x - 6, y - 14);
  else {
    drawSprite(context, sprite, lamp, x - 4, y - 26);
    drawSprite(context, CARRIED_SEED, lamp, x - 12, y - 6);
  }
}

function paintButterfly(
  context: Context,
  palette: Palette,
  { name, settled }: Butterfly,
  { x, y }: Point,
  time: number,
): void {
  const pace = TICKS_A_WING[name];
  // At rest it basks with open wings, and closes them now and then.
  const beat = settled ? Math.min(Math.floor(time / (2 * pace)) % 14, 4) : Math.floor(time / pace);
  const sprite = openKit().wings[name][WINGBEAT[beat % 4] ?? 0];
  if (sprite)
    drawSprite(context, sprite, palette, x - 6, y - 6 + (settled ? 0 : 1.4 * Math.sin(time / 9 + pace)));
}

function createPainter(surface: Surface<Garden>, first: State): Painter<Garden> {
  const sceneryAt = createScenery();
  const effects = createEffects(surface);
  const hand = createTween(first.hand, 60);
  const flights = first.butterflies.map((butterfly) => createTween(butterfly));
  let ticks = 0;

  function paintPlanter(
    context: Context,
    light: Light,
    state: State,
    planter: number,
    bed: Bed,
    time: number,
  ): void {
    const kit = openKit();
    const plant = state.plants[planter];
    const pot = kit.pots[planter];
    const calm = surface.reducedMotion;
    const shake = bed.ticksSinceRefusal < 16 && !calm ? Math.round(Math.sin(bed.ticksSinceRefusal)) : 0;
    const soil = { x: soilOf(planter).x + shake, y: soilOf(planter).y };
    if (pot) drawSprite(context, pot, light.bright, soil.x - POT_SOIL.x, soil.y - POT_SOIL.y);
    context.globalAlpha = clamp(bed.wetness, 0, 1);
    if (bed.wetness > 0)
      drawSprite(context, kit.wetSoil, light.bright, soil.x - POT_SOIL.x, soil.y - POT_SOIL.y);
    context.globalAlpha = 1;
    if (plant) paintPlant(context, light.bright, plant, soil, time, calm ? Infinity : bed.ticksSinceGrowth);
    else if (isSeed(state.hand.tool))
      drawSprite(context, POINTER_ARROW, light.lamp, soil.x - 3, soil.y - 13 + 1.5 * Math.sin(time / 10));
    // Five beads on the pot show how far a plant has to go.
    for (let bead = 0; plant && stageOf(plant) < GROWTH.lastStage && bead < GROWTH.lastStage; bead++) {
      dab(context, light.lamp, 'o', soil.x - 8 + 3 * bead, soil.y + 6, 4, 4);
      dab(context, light.lamp, bead < stageOf(plant) ? 'P' : 'k', soil.x - 7 + 3 * bead, soil.y + 7, 2, 2);
    }
  }

  return {
    event: (event) => effects.event(event, first),
    tick(state) {
      ticks += 1;
      effects.tick(state);
      hand.follow(state.hand);
      for (const [index, butterfly] of state.butterflies.entries()) flights[index]?.follow(butterfly);
    },
    paint(context, state, blend) {
      const scenery = sceneryAt(minuteOf(state.options));
      const { light } = scenery;
      const time = surface.reducedMotion ? 0 : ticks + blend;
      scenery.paintBehind(context, time);
      effects.paintGround(context, light.open);
      for (const [planter, bed] of effects.beds.entries())
        paintPlanter(context, light, state, planter, bed, time);
      scenery.paintAir(context, time);
      drawSprite(context, openKit().veranda, light.bright, 0, VERANDA_Y);
      // Before play the Play button has the tools' place.
      if (surface.phase() === 'ready' && surface.pilot() === 'person')
        drawSprite(context, TEA, light.lamp, 12, VERANDA_Y + 8);
      else paintTray(context, light, state);
      for (const { x, y, vx, vy } of state.drops) {
        drawSprite(context, DROP, light.lamp, x - 1, y + vy * blend - 2);
        // A finer spray beside each drop makes a shower of the stream.
        dab(context, light.lamp, '}', x - vx * vy * 7 - 2 * vy, y - 3 + vy * blend, 1, 2);
      }
      paintHand(context, light, state, hand.at(blend));
      for (const [index, butterfly] of state.butterflies.entries()) {
        paintButterfly(context, light.lamp, butterfly, flights[index]?.at(blend) ?? butterfly, ticks + blend);
      }
      effects.paintAir(context, light.lamp, blend);
    },
  };
}

export const view: View<Garden> = pixelView(SCENE, createPainter);
