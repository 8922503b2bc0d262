import { wrap } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import { bakeLater, type Pen } from '@pocket-arcade/stage';
import { paintMinnow, paintWhale } from '../art/creatures.ts';
import { paintSea, paintSurface } from '../art/sea.ts';
import { DAWN, DAY, NIGHT, RAMPS } from '../palette.ts';

/** Each comes out `from` some amount of daylight. */
const SHOALS = [
  { ramp: RAMPS.orange, from: -1, start: 300, y: 214, speed: 13 },
  { ramp: RAMPS.pink, from: 0.25, start: 140, y: 104, speed: -10 },
  { ramp: RAMPS.gold, from: 1.2, start: 80, y: 150, speed: 8 },
];

/** `daylight` is 0 at night, 1 at dawn and 2 in full day. */
export type Scenery = (pen: Pen, daylight: number, seconds: number) => void;

/** The water, the rocks, and the shoals that come out one by one as it gets light. */
export function createScenery(scale: number): Scenery {
  const seas = [NIGHT, DAWN, DAY].map((water) =>
    bakeLater({ x: 0, y: 0, ...FIELD }, scale, (pen) => paintSea(pen, water)),
  );

  return (pen, daylight, seconds) => {
    const hour = Math.floor(daylight);
    seas[hour]?.(pen.context);
    pen.faint(daylight - hour, () => seas[hour + 1]?.(pen.context));
    paintSurface(pen, DAY.light, seconds);
    for (const { ramp, from, start, y, speed } of SHOALS) {
      pen.faint(8 * (daylight - from), () => {
        for (let fish = 0; fish < 6; fish++) {
          const x = wrap(start + fish * 10 + speed * seconds, FIELD.width + 40) - 20;
          const height = y + 10 * Math.sin(x / 50) + 11 * Math.sin(fish * 2.4);
          pen.at({ x, y: height, scale: 0.85, stretch: Math.sign(speed) }, () => paintMinnow(pen, ramp));
        }
      });
    }
  };
}

/** The whale dozes in open water, and is left out where the start and end screens have their words. */
export function paintDistantWhale(pen: Pen, daylight: number, seconds: number): void {
  const place = { x: 290 + 40 * Math.sin(seconds / 14), y: 112 + 4 * Math.sin(seconds / 2) };
  pen.faint(0.62 * Math.min(1, 2 - daylight), () =>
    pen.at({ ...place, scale: 1.1 }, () => paintWhale(pen, daylight > 0.9, seconds)),
  );
}
