import { wrap, type Point, type Size } from '@pocket-arcade/core';
import {
  blankSprite,
  drawSprite,
  fillSprite,
  grain,
  once,
  oval,
  type Context,
  type Palette,
  type Sprite,
} from '@pocket-arcade/stage';
import { PUFF } from '../palette.ts';

/** The mist and the fireflies repeat after this many pixels. */
const PATTERN_PIXELS = 160;
const BANKS = 8;
const PUFFS_A_BANK = 6;

/** Banks of round puffs, each lit along its top and lying over the one behind. */
const mist = once((): Sprite => {
  const sprite = blankSprite(PATTERN_PIXELS, PATTERN_PIXELS);
  fillSprite(sprite, [0, 0, PATTERN_PIXELS, PATTERN_PIXELS], () => PUFF.hollow);
  for (let bank = -1; bank <= BANKS + 1; bank++) {
    for (let puff = -2; puff <= PUFFS_A_BANK; puff++) {
      const [across, down] = [wrap(puff, PUFFS_A_BANK), wrap(bank, BANKS)];
      const x = ((puff + (down % 2) / 2 + grain(across, down) / 2) * PATTERN_PIXELS) / PUFFS_A_BANK;
      const y = ((bank + grain(down, across + 9)) * PATTERN_PIXELS) / BANKS;
      const radius = 13 + 9 * grain(across + 5, down);
      oval(sprite, [x, y, radius, 0.7 * radius], (u, v) => {
        const fromShade = Math.hypot(u - 0.1, v - 0.5);
        if (v > 0.25) return false;
        return fromShade > 1.36
          ? PUFF.top
          : fromShade > 1.08
            ? PUFF.side
            : fromShade > 0.7
              ? PUFF.shade
              : PUFF.hollow;
      });
    }
  }
  return sprite;
});

/** Calls `paint` with the top left corner of each copy of the pattern that is in view. */
export function repeat({ width, height }: Size, camera: Point, paint: (x: number, y: number) => void): void {
  for (let y = -wrap(camera.y, PATTERN_PIXELS); y < height; y += PATTERN_PIXELS) {
    for (let x = -wrap(camera.x, PATTERN_PIXELS); x < width; x += PATTERN_PIXELS) paint(x, y);
  }
}

/** Fills whatever is still clear in a picture with drifting mist. */
export function paintMist(
  context: Context,
  size: Size,
  camera: Point,
  ticks: number,
  palette: Palette,
): void {
  const sprite = mist();
  context.globalCompositeOperation = 'destination-over';
  repeat(size, { x: camera.x + Math.floor(ticks / 14), y: camera.y }, (x, y) =>
    drawSprite(context, sprite, palette, x, y),
  );
  context.globalCompositeOperation = 'source-over';
}
