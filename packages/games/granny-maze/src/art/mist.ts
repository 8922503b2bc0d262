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
import { FIREFLY, PUFF } from '../palette.ts';

/** The mist and the fireflies repeat after this many pixels. */
const PATTERN_PIXELS = 160;
const BANKS = 8;
const PUFFS_A_BANK = 6;
const FIREFLIES = 4;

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
function repeat({ width, height }: Size, camera: Point, paint: (x: number, y: number) => void): void {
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

export function paintFireflies(context: Context, size: Size, camera: Point, ticks: number): void {
  repeat(size, camera, (left, top) => {
    for (let fly = 0; fly < FIREFLIES; fly++) {
      const beat = ticks / 50 + 5 * fly;
      const x = Math.round(left + 10 + 140 * grain(fly, 1) + 8 * Math.sin(0.7 * beat));
      const y = Math.round(top + 10 + (140 * fly) / FIREFLIES + 6 * Math.cos(0.9 * beat));
      context.globalAlpha = Math.max(0, Math.min(1, 0.8 + Math.sin(beat)));
      context.fillStyle = FIREFLY.halo;
      context.fillRect(x - 1, y, 4, 2);
      context.fillRect(x, y - 1, 2, 4);
      context.fillStyle = FIREFLY.core;
      context.fillRect(x, y, 2, 2);
    }
  });
  context.globalAlpha = 1;
}
