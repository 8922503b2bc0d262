import { BOARD, CELL } from '@pocket-arcade/core/ballz';
import type { Pen, Theme } from '@pocket-arcade/stage';
import { BEAM, CREAM, GLOW, GOLD, PINK, RED, SHADE, SEA } from '../palette.ts';
import { STAR } from './pieces.ts';

// Here x is measured from the middle of the tent, and `half` is half the width of its opening.

const EAVES = 132;
const HEIGHT = 740;

/** A string of flags that hangs to the right of a point. */
function paintBunting(pen: Pen, x: number, y: number, colours: readonly string[]): void {
  for (let flag = 0; flag < 90; flag++) {
    const along = (flag % 15) - 7;
    pen.at({ x: x + 32 * flag + 14, y: y + 49 - along * along, angle: -along / 17 }, () =>
      pen.fill(colours[flag % colours.length] ?? CREAM, 'M-17 0h34L0 32'),
    );
  }
}

/** It is all faint tints, so that nothing in it can be taken for a block or a ball. */
export function paintInside(pen: Pen, theme: Theme, half: number): void {
  pen.box(theme.background, -half, EAVES, 2 * half, HEIGHT);
  // The light comes from below, so that the rows where most blocks are keep a dark ground.
  pen.faint(0.5, () =>
    pen.box(pen.ramp(EAVES, 780, [`${GLOW}30`, `${GLOW}90`, PINK]), -half, EAVES, 2 * half, HEIGHT),
  );
  pen.faint(0.14, () => {
    for (let x = -6.5 * CELL; x < half; x += 2 * CELL) pen.box(GLOW, x, EAVES, CELL, HEIGHT);
    pen.oval(GLOW, 0, 460, 150);
  });
  pen.faint(0.2, () => {
    paintBunting(pen, -480, 160, [GLOW, PINK]);
    pen.ring(PINK, 6, 0, 460, 164);
    pen.at({ x: 0, y: 462, scale: 12 }, () => pen.fill(PINK, STAR));
  });
}

/** The right half of the tent, with its pole and its curtain. */
function paintSide(pen: Pen, half: number): void {
  paintBunting(pen, half + 54, EAVES, [RED, CREAM, SEA[2], GOLD]);
  pen.at({ x: half, y: EAVES }, () => {
    pen.fill(RED, 'M0 0H54Q50 280 26 440 56 540 66 670v70H0');
    pen.fill(SHADE, 'M18 0h14Q30 280 16 440L42 670H26L16 440');
    pen.box(GOLD, 0, 0, 6, HEIGHT);
    pen.line(GOLD, 11, 'M6 440h22');
  });
}

function paintRoof(pen: Pen, half: number): void {
  const stripes = 2 * Math.round(half / 90) + 1;
  const width = (half + 70) / (stripes + 0.5);
  for (let stripe = stripes; stripe >= 0; stripe--) {
    const colour = stripe % 2 ? CREAM : RED;
    const x = (stripe + 0.5) * width;
    pen.fill(colour, `M0 4Q${0.4 * x} 84 ${x} ${EAVES}H${-x}Q${-0.4 * x} 84 0 4`);
    for (const left of [x - width, -x]) pen.box(colour, left, EAVES, width, BOARD.y - EAVES, [0, 0, 30, 30]);
  }
  pen.box(GOLD, -half - 76, EAVES - 5, 2 * half + 152, 11, 6);
  pen.oval(GOLD, 0, 14, 11);
}

export function paintTent(pen: Pen, half: number): void {
  for (const stretch of [-1, 1]) pen.at({ x: 0, y: 0, stretch }, () => paintSide(pen, half));
  paintRoof(pen, half);
}

/** A beam from the top of the tent, down to the water between two points. */
export function paintSpotlight(pen: Pen, from: number, left: number, right: number): void {
  pen.fill(BEAM, `M${from} ${BOARD.y}L${left} 850H${right}`);
}
