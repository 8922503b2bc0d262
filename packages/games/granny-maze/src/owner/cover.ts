// A work without a picture gets a quilt block, with its initials on the middle patch.
import type { Size, Work } from '@pocket-arcade/core';
import { grain, initialsOf, paintWords, seedOf, type Context, type Theme } from '@pocket-arcade/stage';
import { CONFETTI, CRAFT } from '../palette.ts';

const PATCHES = { across: 6, down: 4 } as const;
/** A patch's diagonal is a stair of so many steps, like every slope in the game. */
const STAIRS = 5;
const DARKS = [CRAFT.thread, CRAFT.violet, CRAFT.apron, CRAFT.darkWood];

export function paintCover(
  context: Context,
  { title }: Work,
  { width, height }: Size,
  { font }: Pick<Theme, 'font'>,
): void {
  const seed = seedOf(title);
  const pick = (colours: readonly string[], draw: number): string =>
    colours[Math.floor(grain(seed, draw) * colours.length)] ?? CRAFT.linen;
  const [columns, rows] = [PATCHES.across * STAIRS, PATCHES.down * STAIRS];
  const [across, down] = [width / columns, height / rows];
  context.fillStyle = pick(DARKS, 0);
  context.fillRect(0, 0, width, height);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      // One quarter is mirrored into the others.
      const [x, y] = [Math.min(column, columns - 1 - column), Math.min(row, rows - 1 - row)];
      const patch = Math.floor(x / STAIRS) + PATCHES.across * Math.floor(y / STAIRS);
      const turned = (place: number, draw: number): number =>
        grain(seed + patch, draw) < 0.5 ? place % STAIRS : STAIRS - 1 - (place % STAIRS);
      if (turned(x, 1) + turned(y, 2) < STAIRS) continue;
      context.fillStyle = pick(CONFETTI, 3 + (patch % 2));
      context.fillRect(column * across, row * down, Math.ceil(across), Math.ceil(down));
    }
  }
  const label = { x: 8 * across, y: 5 * down, width: 14 * across, height: 10 * down };
  context.fillStyle = CRAFT.outline;
  context.fillRect(label.x - across, label.y - down, label.width + 2 * across, label.height + 2 * down);
  context.fillStyle = CRAFT.linen;
  context.fillRect(label.x, label.y, label.width, label.height);
  context.fillStyle = CRAFT.thread;
  paintWords(context, initialsOf(title), label, { font, weight: 400, size: 8 * down, least: 4 * down });
}
