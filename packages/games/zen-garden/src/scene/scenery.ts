import { wrap } from '@pocket-arcade/core';
import { SCENE } from '@pocket-arcade/core/zen-garden';
import { drawSprite, grain, makeInSlice, type Context, type Palette } from '@pocket-arcade/stage';
import { BLOSSOM, GOLD, INK, RED, WATER } from '../palette.ts';
import { makeClockBoard } from '../art/clock-board.ts';
import { FIREFLY, KOI } from '../art/creatures.ts';
import { POND } from '../art/grounds.ts';
import { PAPER_LANTERN, PAPER_LANTERN_AT, paintLand } from '../art/lamplight.ts';
import { LILIES } from '../art/ornaments.ts';
import { SUNRISE_HOUR, SUNSET_HOUR, isNight } from './clock.ts';
import { landOf, openKit } from './kit.ts';
import type { Plan } from './plans.ts';
import { lightAt, type Light } from '../art/light.ts';

const CLOCK_X = 246;
const CLOUD_YS = [24, 5, 14];
const GLINTS = 9;
const PETALS = 9;
const FIREFLIES = 16;

/** What goes on whatever the visitor does, in the light of one minute. `time` is in ticks. */
export interface Scenery {
  light: Light;
  paintBehind(context: Context, plan: Plan, time: number): void;
  paintClock(context: Context, plan: Plan): void;
  paintAir(context: Context, time: number): void;
}

export function dab(
  context: Context,
  palette: Palette,
  ink: string,
  x: number,
  y: number,
  width: number = 1,
  height: number = 1,
): void {
  context.fillStyle = palette[ink] ?? '';
  context.fillRect(Math.round(x), Math.round(y), width, height);
}

/** How far the sun, or at night the moon, is on its way across, from 0 to 1. */
function journeyAt(minute: number): number {
  const day = SUNSET_HOUR - SUNRISE_HOUR;
  return isNight(minute)
    ? wrap(minute / 60 - SUNSET_HOUR, 24) / (24 - day)
    : (minute / 60 - SUNRISE_HOUR) / day;
}

function paintSky(context: Context, { minute, open }: Light, time: number): void {
  const kit = openKit();
  const journey = journeyAt(minute);
  // The round window sees a little above the scene.
  dab(context, open, INK.sky.charAt(0), 0, -8, SCENE.width, 8);
  drawSprite(context, kit.sky, open, 0, 0);
  drawSprite(context, kit.stars, open, 0, 0);
  const [left, top] = [88 + 164 * journey, 44 - 50 * Math.sin(Math.PI * journey) ** 0.6];
  if (!isNight(minute)) drawSprite(context, kit.sun, open, left, top);
  for (const [index, cloud] of kit.clouds.entries()) {
    const x = wrap(290 + index * 138 + time / (70 + 25 * index), SCENE.width + 70) - 70;
    drawSprite(context, cloud, open, x, CLOUD_YS[index] ?? 0);
  }
  // A night cloud is so like the sky that a moon behind it would look broken.
  if (isNight(minute)) drawSprite(context, kit.moon, open, left, top);
}

function paintPondLife(context: Context, { open, lamp, dark }: Light, time: number): void {
  const [x, y, across, up] = POND;
  for (const [index, strokes] of KOI.entries()) {
    const angle = time / (260 + 90 * index) + 2.4 * index;
    const stroke = strokes[Math.floor(time / 22 + index) % 2];
    const depth = y - 1 + Math.cos(angle + index) * up * 0.4;
    if (stroke)
      drawSprite(context, stroke, open, x - 5 + Math.sin(angle) * across * 0.62, depth, Math.cos(angle) < 0);
  }
  for (let glint = 0; glint < GLINTS; glint++) {
    const width = Math.round(4 * Math.sin(time / 60 + glint * 2));
    const [left, top] = [x + (grain(glint, 1) - 0.5) * across * 1.4, y - 5 + grain(glint, 2) * up];
    if (width > 0) dab(context, open, glint % 3 ? WATER.light : WATER.bright, left - width, top, 2 * width);
  }
  for (let streak = 0; dark > 0.3 && streak < 4; streak++) {
    dab(
      context,
      lamp,
      streak % 2 ? RED.bright : GOLD.mid,
      x - across + 10 + streak + 1.5 * Math.sin(time / 40 + 2 * streak),
      y - 2 + 2 * streak,
      8 - streak,
    );
  }
  drawSprite(context, LILIES, open, x - 32, y - 6);
  drawSprite(context, LILIES, open, x + 20, y - 7, true);
}

function paintPetals(context: Context, { near }: Light, time: number): void {
  for (let petal = 0; petal < PETALS; petal++) {
    const fall = (time / (900 + 500 * grain(petal, 3)) + grain(petal, 4)) % 1;
    const swing = Math.sin(time / 28 + petal);
    const x = 90 * grain(petal, 5) + 170 * fall * grain(petal, 6) + 4 * swing;
    dab(
      context,
      near,
      swing > 0 ? BLOSSOM.light : BLOSSOM.mid,
      x,
      26 + 110 * fall,
      2,
      Math.abs(swing) > 0.6 ? 1 : 2,
    );
  }
}

function paintFireflies(context: Context, { open, dark }: Light, time: number): void {
  for (let firefly = 0; firefly < FIREFLIES * (2 * dark - 1); firefly++) {
    const x = SCENE.width * grain(firefly, 7) + 18 * Math.sin(time / 170 + firefly * 3);
    const y = 66 + 66 * grain(firefly, 8) + 7 * Math.sin(time / 97 + firefly);
    context.globalAlpha = Math.max(0, Math.min(1, 0.5 + Math.sin(time / (40 + firefly) + firefly * 5)));
    drawSprite(context, FIREFLY, open, x, y);
  }
  context.globalAlpha = 1;
}

/** The light moves on in steps of this many minutes, as each step colours every sprite again. */
const LIGHT_STEP_MINUTES = 5;

/** It outlives a run, and so does every picture in its colours. */
let latestLight: Light | undefined;

export function createScenery(): (minute: number) => Scenery {
  let shown: { minute: number; scenery: Scenery } | undefined;

  function build(minute: number): Scenery {
    const step = minute - (minute % LIGHT_STEP_MINUTES);
    const light = latestLight?.minute === step ? latestLight : makeInSlice(() => lightAt(step));
    latestLight = light;
    const clock = makeClockBoard(minute);
    return {
      light,
      paintBehind(context, plan, time) {
        paintSky(context, light, time);
        paintLand(context, landOf(plan), plan, light);
        paintPondLife(context, light, time);
        drawSprite(
          context,
          PAPER_LANTERN,
          light.lamp,
          PAPER_LANTERN_AT.x + plan.inset - 2 + 0.7 * Math.sin(time / 70),
          PAPER_LANTERN_AT.y,
        );
      },
      paintClock: (context, { inset }) =>
        drawSprite(context, clock, light.lamp, CLOCK_X - inset / 2, inset / 10 - 5),
      paintAir(context, time) {
        paintPetals(context, light, time);
        paintFireflies(context, light, time);
      },
    };
  }

  return (minute) => {
    if (shown?.minute !== minute) shown = { minute, scenery: build(minute) };
    return shown.scenery;
  };
}
