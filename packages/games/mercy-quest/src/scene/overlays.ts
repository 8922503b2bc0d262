// What a fight draws over the world: hearts and keys, the hush, and the collision boxes.
import {
  FIGURES,
  GLOOM,
  HEADROOM,
  INK,
  RED,
  SHADE,
  STEEL,
  heart,
  key,
  remembered,
  shaded,
  shocked,
  type Moment,
} from '@pocket-arcade/adventure';
import { COLOURS, clamp, type Size } from '@pocket-arcade/core';
import { CELL, SCENE, boxOf, worldOf, type Actor, type State } from '@pocket-arcade/core/adventure';
import { drawSprite, type Context } from '@pocket-arcade/stage';
import { BOXES, THEME } from '../palette.ts';
import { wakefulBoss } from './mood.ts';

const HUSH_OPACITY = 0.55;

const MOST_HEARTS = 10;
const MOST_KEYS = 5;
const HEART_PIXELS = 9;
const BOSS_BAR_PIXELS = 80;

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
