import { createRandom } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { LAND, MINT } from '../palette.ts';

const PEAKS = [
  [30, 372],
  [128, 344],
  [232, 396],
  [520, 402],
  [612, 356],
  [724, 380],
] as const;

export function paintMountains(pen: Pen): void {
  pen.glow(LAND.sunset, 380, 490, 250, 0.9);
  for (const [x, y] of PEAKS) {
    // Each is drawn with its lit side towards the sunset in the middle.
    pen.at({ x, y, stretch: x < FIELD.width / 2 ? 1 : -1 }, () => {
      pen.fill(LAND.peak, 'M0 0l-34 30-14-4-150 160h420l-150-140-18 2z');
      pen.fill(LAND.peakLight, 'M0 0l4 26 14 10-4 22 30 30 10 98h168l-150-140-18 2z');
    });
  }
}

export function paintCity(pen: Pen): void {
  const random = createRandom(4);
  for (let x = -4; x < FIELD.width;) {
    const width = random.integer(3, 5) * 5 + 3;
    const downtown = Math.max(0, 1 - Math.abs(x - 215) / 110, 0.7 - Math.abs(x - 560) / 110);
    const top = 478 - random.between(0, 14) - downtown * random.between(25, 75);
    pen.box(LAND.city, x, top, width, FIELD.height);
    if (random.chance(0.5)) pen.fill(LAND.city, `M${x + 4} ${top + 1}v-6h3l1-14 1 14h3v6`);
    for (let y = top + 5; y < 500; y += 7) {
      for (let across = 3; across < width - 3; across += 5) {
        if (random.chance(0.06 + 0.3 * downtown)) pen.box(LAND.window, x + across, y, 2, 3);
      }
    }
    x += width - 1;
  }
}

function paintPine(pen: Pen, x: number, y: number, scale: number): void {
  pen.at({ x, y, scale }, () => pen.fill(LAND.hill, 'M0-30l6 11h-3l6 10h-4l6 11h-22l6-11h-4l6-10h-3z'));
}

/** The farm that the cow came from, and the dish that heard the UFOs coming. */
export function paintHills(pen: Pen): void {
  pen.fill(LAND.hill, 'M0 452q90-26 190 18t200 22 190-14 180-26v70H0');
  for (const [x, y, scale] of [
    [14, 450, 1.2],
    [34, 448, 0.85],
    [166, 463, 0.9],
    [184, 470, 0.65],
    [738, 456, 1.1],
  ] as const) {
    paintPine(pen, x, y, scale);
  }
  pen.fill(LAND.hill, 'M68 450v-24l7-12 14-7 14 7 7 12v-14a7 7 0 0 1 14 0v42');
  pen.box(LAND.window, 83, 431, 12, 13, [6, 6, 0, 0]);
  pen.line(LAND.hill, 1.2, 'M89 430v15M82 437h14');
  pen.fill(LAND.hill, 'M672 466l12-44h8l14 44');
  pen.at({ x: 684, y: 412, angle: -0.6 }, () => {
    pen.fill(LAND.hill, 'M-38-10a44 44 0 0 0 76 0');
    pen.oval(LAND.steel, 0, -10, 38, 6);
    pen.line(LAND.hill, 1.6, 'M-20-10L0-36 20-10M0-10v-30');
  });
}

export function paintLaunchPad(pen: Pen): void {
  pen.fill(LAND.near, 'M0 496q80-10 170 4t250 6 180-8 160-6v30H0');
  pen.line(LAND.near, 3, 'M492 500V372h22v128M503 372v-26M492 398h-30v8h30');
  pen.line(LAND.near, 1.5, `M492 372${'l22 16-22 16'.repeat(4)}M492 380l-26 18M466 406v14`);
  pen.box(LAND.near, 486, 366, 34, 8, 2);
  pen.line(LAND.near, 2, 'M532 502v-20m26 20v-20M250 504v-40m-6 0h12');
  pen.oval(LAND.near, 545, 480, 15);
  for (const [x, y] of [
    [503, 345],
    [250, 460],
  ] as const) {
    pen.glow(LAND.window, x, y, 16, 0.7);
    pen.oval(LAND.window, x, y, 2.2);
  }
  pen.fill(LAND.near, 'M262 520l28-31h180l28 31');
  pen.box(LAND.steel, 288, 487, 184, 5, 2);
  for (let x = 304; x < 460; x += 21) pen.box(MINT, x, 498, 5, 2, 1);
}
