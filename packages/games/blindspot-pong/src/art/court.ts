import { TURN, clamp, type Rectangle } from '@pocket-arcade/core';
import { COURT } from '@pocket-arcade/core/blindspot-pong';
import type { Context, Theme } from '@pocket-arcade/stage';
import { TINT } from '../palette.ts';

const GRID = 24;
const HATCH_GAP = 12;
const LINE = 4;

export const FLOOR: Rectangle = {
  x: 0,
  y: COURT.wall,
  width: COURT.width,
  height: COURT.height - 2 * COURT.wall,
};

export function paintWalls(context: Context, { ink }: Theme): void {
  context.fillStyle = ink;
  context.fillRect(GRID, COURT.wall - LINE, COURT.width - 2 * GRID, LINE);
  context.fillRect(GRID, COURT.height - COURT.wall, COURT.width - 2 * GRID, LINE);
}

/** Register marks, which make the ball's line easier to read. */
export function paintGrid(context: Context, { ink }: Theme): void {
  context.fillStyle = ink;
  context.globalAlpha = TINT.grid;
  context.beginPath();
  for (let x = 3 * GRID; x < COURT.width - GRID; x += 2 * GRID) {
    for (let y = 2 * GRID; y < COURT.height - GRID; y += 2 * GRID) {
      context.rect(x - 4, y - 0.75, 8, 1.5);
      context.rect(x - 0.75, y - 4, 1.5, 8);
    }
  }
  context.fill();
}

/** The net, which shows while the band is off. */
export function paintNet(context: Context, { ink }: Theme, strength: number): void {
  context.fillStyle = ink;
  context.globalAlpha = TINT.digit * strength;
  for (let y = GRID; y < COURT.height - GRID; y += GRID) {
    if (Math.abs(y + GRID / 2 - COURT.height / 2) > 2 * GRID)
      context.fillRect(COURT.width / 2 - 2, y + 6, 4, 12);
  }
  context.globalAlpha = 1;
}

/** The hatching is fixed to the court, so that the band opens like a shutter. */
export function paintBand(context: Context, { ink, background }: Theme, x: number, width: number): void {
  const left = x - width / 2;
  context.save();
  context.beginPath();
  context.rect(left, FLOOR.y, width, FLOOR.height);
  context.clip();
  context.fillStyle = background;
  context.fill();
  context.fillStyle = context.strokeStyle = ink;
  context.globalAlpha = TINT.band;
  context.fill();
  context.beginPath();
  for (
    let foot = Math.floor((left - COURT.height) / HATCH_GAP) * HATCH_GAP;
    foot < left + width;
    foot += HATCH_GAP
  ) {
    context.moveTo(foot, COURT.height);
    context.lineTo(foot + COURT.height, 0);
  }
  context.globalAlpha = TINT.hatch;
  context.lineWidth = 2;
  context.stroke();
  context.globalAlpha = TINT.line;
  context.fillRect(left, FLOOR.y, 2, FLOOR.height);
  context.fillRect(left + width - 2, FLOOR.y, 2, FLOOR.height);
  context.restore();
}

/** The eye in mid-court. It watches the serve, and shuts when the band comes on. */
export function paintEye(
  context: Context,
  theme: Theme,
  x: number,
  size: number,
  openness: number,
  gaze: number,
): void {
  const half = 19;
  const upper = 15 - 36 * openness;
  const lower = 15 + 6 * openness;
  context.save();
  context.translate(x, COURT.height / 2 - 5 * (1 - openness));
  context.scale(size, size);
  context.fillStyle = theme.background;
  context.beginPath();
  context.arc(0, 5 * (1 - openness), 23 * (1 - openness), 0, TURN);
  context.fill();
  context.fillStyle = context.strokeStyle = theme.ink;
  context.globalAlpha = TINT.line;
  context.lineWidth = 2.5;
  context.lineCap = context.lineJoin = 'round';
  context.beginPath();
  for (const lash of [-1, -0.36, 0.36, 1]) {
    const lid = (upper / 2) * (1 - (0.66 * lash) ** 2);
    context.moveTo(lash * 12.5, lid);
    context.lineTo(lash * 16.5, lid + 6 * clamp(1 - 2 * openness, -1, 1));
  }
  context.moveTo(-half, 0);
  context.quadraticCurveTo(0, upper, half, 0);
  context.quadraticCurveTo(0, lower, -half, 0);
  context.stroke();
  context.clip();
  context.beginPath();
  context.arc(gaze * 7, 0, 6, 0, TURN);
  context.fill();
  context.restore();
}
