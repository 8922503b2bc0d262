import { TURN, type Point } from '@pocket-arcade/core';
import {
  BALL,
  FREEZE,
  PADDLE,
  facing,
  paddleBox,
  type Player,
  type Side,
} from '@pocket-arcade/core/blindspot-pong';
import { easeOut, type Context } from '@pocket-arcade/stage';
import { TINT } from '../palette.ts';
import { GLYPH_HEIGHT, setInBlocks } from './blocks.ts';

/** `squash` runs from 1 at a hit to 0. */
export function paintBall(context: Context, { x, y }: Point, squash: number): void {
  context.beginPath();
  context.ellipse(x, y, BALL.radius * (1 - 0.35 * squash), BALL.radius * (1 + 0.3 * squash), 0, 0, TURN);
  context.fill();
}

/** A streak through the ball's last places, newest first. It breaks wherever one is missing. */
export function paintTrail(context: Context, trail: readonly (Point | null)[]): void {
  for (const [age, from] of trail.entries()) {
    const to = trail[age + 1];
    if (!from || !to) continue;
    const left = 1 - age / trail.length;
    context.globalAlpha = 0.42 * left * left;
    context.lineWidth = 2 * BALL.radius * (0.1 + 0.85 * left);
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
  }
  context.globalAlpha = 1;
}

export function paintFlake(context: Context, { x, y }: Point, radius: number, spin: number): void {
  context.save();
  context.translate(x, y);
  context.scale(radius, radius);
  context.rotate(spin);
  context.lineWidth = 0.15;
  context.beginPath();
  for (let arm = 0; arm < 6; arm++) {
    context.rotate(TURN / 6);
    context.moveTo(0, 0);
    context.lineTo(1, 0);
    context.moveTo(0.8, -0.27);
    context.lineTo(0.52, 0);
    context.lineTo(0.8, 0.27);
  }
  context.stroke();
  context.restore();
}

/** A frozen paddle is hollow, with icicles that melt as its time runs out. */
function paintIce(context: Context, share: number): void {
  const { width, height } = PADDLE;
  context.lineWidth = 2;
  context.strokeRect(-width / 2, -height / 2, width, height);
  context.beginPath();
  for (const [index, reach] of [9, 18, 12, 22, 10, 16].entries()) {
    const top = -height / 2 + (index * height) / 6;
    context.moveTo(width / 2, top);
    context.lineTo(width / 2 + reach * (0.3 + 0.7 * share), top + height / 12);
    context.lineTo(width / 2, top + height / 6);
  }
  context.globalAlpha = TINT.line;
  context.fill();
}

export function paintPaddle(context: Context, side: Side, player: Player, y: number, recoil: number): void {
  const { x, width, height } = paddleBox(side, y);
  context.save();
  context.translate(x + width / 2, y);
  context.scale(facing(side), 1);
  if (player.charged) paintFlake(context, { x: -18, y: 0 }, 9, 0);
  context.translate(-5 * recoil, 0);
  context.scale(1 - 0.25 * recoil, 1 + 0.12 * recoil);
  if (player.frozenTicks > 0) paintIce(context, player.frozenTicks / FREEZE.ticks);
  else context.fillRect(-width / 2, -height / 2, width, height);
  context.restore();
}

/** Block text, centred on `x`. While `arrival` grows to 1, its cells drop in from the bottom row up. */
export function paintBlocks(
  context: Context,
  text: string,
  { x, y }: Point,
  cell: number,
  arrival: number,
): void {
  const { cells, width } = setInBlocks(text);
  const gap = cell / 12;
  context.beginPath();
  for (const each of cells) {
    const turn = (GLYPH_HEIGHT - 1 - each.y + each.x / width) / GLYPH_HEIGHT;
    const landed = easeOut(arrival * 2 - turn);
    const size = (cell - gap) * landed;
    const left = x + (each.x - width / 2) * cell + (cell - size) / 2;
    context.rect(left, y + each.y * cell - (1 - landed) * 2 * cell, size, size);
  }
  context.fill();
}
