// What is drawn over the world: the air, and the gloom at its edges.
import { wrap, type Area, type Size } from '@pocket-arcade/core';
import { SCENE, roomBounds, type State } from '@pocket-arcade/core/adventure';
import { ditherAt, drawSprite, grain, rampOf, type Context } from '@pocket-arcade/stage';
import { outIn, plain, remembered, shaded } from '../art/sprites.ts';
import { FIGURES, GLOOM, GOLD, INK, PINK, SHADE, SURROUND, drained } from '../palette.ts';
import { areaOf } from './area.ts';
import type { Moment } from './layer.ts';

/** Petals, fireflies and dust. Each kill turns more of them to falling ash. */
const MOTES: Record<Area, string> = {
  meadow: PINK.mid + INK.white,
  marsh: `
    .j.
    jlj
    .j.`,
  keep: GOLD.light,
  house: GOLD.light,
};
const ASH = `
  tu
  .t`;
const MOTE_COUNT = 10;
const GLOOM_STEPS: Record<Area, number> = { meadow: 0, marsh: 2, keep: 2, house: 1 };
const UNEASE_STEPS = 2;
const SHADES = rampOf(SHADE);

const gloom = remembered((steps: number, width: number, height: number) =>
  shaded(width, height, (x, y) => {
    const depth = 6 * (outIn(x, y, width, height) - 1.05) + 0.5 * steps + 0.6 * ditherAt(x, y);
    return SHADES[Math.min(Math.floor(depth), 3)];
  }),
);

export function paintMotes(
  context: Context,
  state: State,
  { camera, drain, unease, ticks, isStill }: Moment,
): void {
  const area = areaOf(state);
  const palette = drained(FIGURES, drain);
  for (let mote = 0; mote < MOTE_COUNT && !isStill; mote++) {
    const isAsh = mote < unease * MOTE_COUNT;
    const [sway, pace] = [9 * Math.sin(ticks / 50 + mote), 0.1 + 0.15 * grain(mote, 2)];
    const x = SCENE.width * grain(mote, 0) + sway + ticks * pace;
    const y = SCENE.height * grain(mote, 1) + ticks * pace * (isAsh ? 2 : area === 'meadow' ? 0.8 : -0.4);
    const sprite = plain(isAsh ? ASH : MOTES[area]);
    drawSprite(context, sprite, palette, wrap(x - camera.x, SCENE.width), wrap(y - camera.y, SCENE.height));
  }
}

export function paintGloom(
  context: Context,
  state: State,
  { width, height }: Size,
  { unease }: Moment,
): void {
  const steps = GLOOM_STEPS[areaOf(state)] + Math.round(unease * UNEASE_STEPS);
  drawSprite(context, gloom(steps, width, height), GLOOM, 0, 0);
}

/** Dims the neighbours of a room that is smaller than the scene. It moves with the camera in a slide. */
export function paintSurround(context: Context, { options, room }: State): void {
  const { width, height } = roomBounds(options.level, room);
  const [side, top] = [Math.max(SCENE.width - width, 0) / 2, Math.max(SCENE.height - height, 0) / 2];
  if (side + top === 0) return;
  context.fillStyle = SURROUND;
  for (const x of [0, SCENE.width - side]) context.fillRect(x, top, side, SCENE.height - 2 * top);
  for (const y of [0, SCENE.height - top]) context.fillRect(0, y, SCENE.width, top);
}
