import { wrap, type Point, type Rectangle } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import { bakeLater, type Pen } from '@pocket-arcade/stage';
import { paintMinnow, paintWhale } from '../art/creatures.ts';
import { seaLayers } from '../art/sea.ts';
import { DAWN, DAY, INKS, NIGHT } from '../palette.ts';

const SKY_HEIGHT = 28;

/** Each comes out `from` some amount of daylight. */
const SHOALS = [
  { ink: INKS.coral, from: -1, start: 300, y: 214, speed: 13 },
  { ink: INKS.gold, from: 0.25, start: 40, y: 130, speed: -10 },
  { ink: INKS.teal, from: 1.2, start: 80, y: 190, speed: 8 },
];

/** `daylight` is 0 at night, 1 at dawn and 2 in full day. */
export type Scenery = (pen: Pen, daylight: number, seconds: number) => void;

/** The sky, the water and the shoals that come out one by one as it gets light. */
export function createScenery(area: Rectangle, scale: number): Scenery {
  const { width, height } = area;
  const seas = [NIGHT, DAWN, DAY].map((water) =>
    bakeLater({ x: 0, y: 0, width, height }, scale, seaLayers(water, area)),
  );

  function paint(pen: Pen, daylight: number, seconds: number): void {
    const hour = Math.floor(daylight);
    pen.box(INKS.indigo, 0, 0, width, SKY_HEIGHT);
    // The sky turns early, as it is muddy halfway.
    pen.faint(5 * daylight, () => pen.box(INKS.coral, 0, 0, width, SKY_HEIGHT));
    pen.faint(daylight - 1, () => pen.box(INKS.gold, 0, 0, width, SKY_HEIGHT));
    seas[hour]?.(pen.context);
    pen.faint(daylight - hour, () => seas[hour + 1]?.(pen.context));
    for (const { ink, from, start, y, speed } of SHOALS) {
      pen.faint(8 * (daylight - from), () => {
        for (let fish = 0; fish < 6; fish++) {
          const x = wrap(start + fish * 10 + speed * seconds, width + 40) - 20;
          const depth = (y * height) / FIELD.height + 10 * Math.sin(x / 50) + 11 * Math.sin(fish * 2.4);
          pen.at({ x, y: depth, scale: 0.85, stretch: Math.sign(speed) }, () => paintMinnow(pen, ink));
        }
      });
    }
  }

  return (pen, daylight, seconds) => pen.at(area, () => paint(pen, daylight, seconds));
}

export function whaleAt({ y, height }: Rectangle, seconds: number): Point {
  return { x: 230 + 30 * Math.sin(seconds / 14), y: y + 0.26 * height + 4 * Math.sin(seconds / 2) };
}

/** The whale dozes in open water until dawn. */
export function paintDistantWhale(pen: Pen, place: Point, daylight: number, seconds: number): void {
  pen.at({ ...place, scale: 1.3 }, () => paintWhale(pen, daylight > 0.9, seconds));
}
