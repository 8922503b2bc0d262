// What is drawn over the world: the air, the gloom, hearts and keys, and the collision boxes.
import { COLOURS, clamp, wrap, type Area, type Size } from '@pocket-arcade/core';
import {
  CELL,
  SCENE,
  boxOf,
  roomBounds,
  worldOf,
  type Actor,
  type State,
} from '@pocket-arcade/core/mercy-quest';
import { ditherAt, drawSprite, grain, rampOf, type Context } from '@pocket-arcade/stage';
import { outIn, plain, remembered, shaded } from '../art/sprites.ts';
import { heart, key } from '../art/things.ts';
import { HEADROOM } from './lens.ts';
import { areaOf, wakefulBoss } from './mood.ts';
import {
  BOXES,
  FIGURES,
  GLOOM,
  GOLD,
  INK,
  PINK,
  RED,
  SHADE,
  STEEL,
  SURROUND,
  THEME,
  drained,
  shocked,
} from '../palette.ts';
import type { Moment } from './scenery.ts';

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

const HUSH_OPACITY = 0.55;

const MOST_HEARTS = 10;
const MOST_KEYS = 5;
const HEART_PIXELS = 9;
const BOSS_BAR_PIXELS = 80;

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

const GAUGE_ROWS = [RED.light, RED.mid, RED.mid, RED.dark];

const gauge = remembered((width: number, filled: number) =>
  shaded(width + 2, 6, (x, y) =>
    x % (width + 1) === 0 || y % 5 === 0 ? INK.outline : x > filled ? STEEL.dark : GAUGE_ROWS[y - 1],
  ),
);

const plate = remembered((width: number, height: number) =>
  shaded(width, height, (x, y) => (x % (width - 1) > 0 || y % (height - 1) > 0) && SHADE.deep),
);

export function paintStatus(context: Context, state: State, frame: Size, { drain }: Moment): void {
  const { player } = state;
  const palette = shocked(FIGURES, drain);
  const { now, most } = player.health;
  const hearts = Math.ceil(most / 2);
  const width = Math.min(hearts, MOST_HEARTS) * HEART_PIXELS;
  drawSprite(context, plate(width + 4, 12), GLOOM, 2, 2);
  // Too many hearts to count become a bar.
  if (hearts > MOST_HEARTS)
    drawSprite(context, gauge(width - 2, Math.ceil(((width - 2) * now) / most)), palette, 4, 5);
  for (let place = 0; place < hearts && hearts <= MOST_HEARTS; place++)
    drawSprite(context, heart(clamp(now - 2 * place, 0, 2)), palette, 4 + place * HEART_PIXELS, 4);
  const keys = COLOURS.flatMap((colour) =>
    Array.from({ length: Math.min(player.keys[colour], MOST_KEYS) }, () => colour),
  );
  if (keys.length > 0) drawSprite(context, plate(8 * keys.length + 5, 17), GLOOM, width + 7, 2);
  for (const [place, colour] of keys.entries())
    drawSprite(context, key(colour), palette, width + 9 + 8 * place, 3);
  const boss = wakefulBoss(state)?.health;
  if (boss)
    drawSprite(
      context,
      gauge(BOSS_BAR_PIXELS, Math.ceil((BOSS_BAR_PIXELS * boss.now) / boss.most)),
      palette,
      Math.min(width + 9, frame.width - BOSS_BAR_PIXELS - 4),
      5,
    );
}

/** Sinks the room into the dark while the boss is up, so that its tears outshine the candles. */
export function paintHush(context: Context, state: State, { camera }: Moment): void {
  const boss = wakefulBoss(state)?.state;
  if (!boss) return;
  context.fillStyle = THEME.background;
  context.globalAlpha = HUSH_OPACITY * (boss.mode === 'rise' ? boss.ticks / boss.lastsTicks : 1);
  context.fillRect(camera.x, camera.y - HEADROOM, SCENE.width, SCENE.height + HEADROOM);
  context.globalAlpha = 1;
}

/** Darkens the scene as the hero falls. */
export function paintSwoon(context: Context, { player: { state } }: State): void {
  if (state.mode !== 'fallen') return;
  context.fillStyle = THEME.background;
  context.globalAlpha = (state.ticks / state.lastsTicks) ** 2;
  context.fillRect(0, 0, SCENE.width, SCENE.height);
  context.globalAlpha = 1;
}

export function paintBoxes(
  context: Context,
  state: State,
  shown: readonly Actor[],
  { camera }: Moment,
): void {
  const { atlas } = worldOf(state.options.level);
  const [left, top] = [Math.floor(camera.x / CELL), Math.floor(camera.y / CELL)];
  context.strokeStyle = BOXES.tile;
  for (let y = top; y <= top + SCENE.height / CELL; y++) {
    for (let x = left; x <= left + SCENE.width / CELL; x++)
      if (atlas.blocksMove(x, y)) context.strokeRect(x * CELL + 0.5, y * CELL + 0.5, CELL - 1, CELL - 1);
  }
  context.strokeStyle = BOXES.actor;
  for (const { x, y, width, height } of [state.player, ...shown].flatMap((actor) => boxOf(actor) ?? []))
    context.strokeRect(Math.round(x) + 0.5, Math.round(y) + 0.5, width - 1, height - 1);
}
