import { wrap, type Point, type Rectangle, type Size } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import { bakeLater, createContext, createPen, type Context, type Pen } from '@pocket-arcade/stage';
import { paintMinnow, paintWhale } from '../art/creatures.ts';
import { seaLayers } from '../art/sea.ts';
import { DAWN, DAY, INKS, NIGHT } from '../palette.ts';

const SKY_HEIGHT = 28;
/** The crests end here. Below them the water's tones are too close to show a step. */
const SURF_HEIGHT = 32;

/** Each comes out `from` some amount of daylight. */
const SHOALS = [
  { ink: INKS.coral, from: -1, start: 300, y: 214, speed: 13 },
  { ink: INKS.gold, from: 0.25, start: 40, y: 130, speed: -10 },
  { ink: INKS.teal, from: 1.2, start: 80, y: 190, speed: 8 },
];

/** `daylight` is 0 at night, 1 at dawn and 2 in full day. */
export interface Scenery {
  paint(pen: Pen, daylight: number, seconds: number): void;
  /** Bakes the seas of every hour. */
  prepare(): void;
}

interface Water {
  (context: Context, daylight: number): void;
  prepare(): void;
}

/** The sky and the water fill the frame, so they are mixed on a sheet, and only when the light changes. */
function createWater({ width, height }: Size, scale: number): Water {
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const seas = [NIGHT, DAWN, DAY].map((water) =>
    bakeLater({ x: 0, y: 0, width, height }, scale, seaLayers(water, { width, height })),
  );
  let sheet: Context | undefined;
  let mixedFor: number | undefined;

  function mix(pen: Pen, daylight: number): void {
    const hour = Math.floor(daylight);
    // A rehearsal may break off while baking, which must not leave the sheet half painted.
    for (const sea of seas.slice(hour, Math.ceil(daylight) + 1)) sea.prepare();
    pen.box(INKS.indigo, 0, 0, width, SKY_HEIGHT);
    // The sky turns early, as it is muddy halfway.
    pen.faint(5 * daylight, () => pen.box(INKS.coral, 0, 0, width, SKY_HEIGHT));
    pen.faint(daylight - 1, () => pen.box(INKS.gold, 0, 0, width, SKY_HEIGHT));
    seas[hour]?.(pen.context);
    pen.faint(daylight - hour, () => seas[hour + 1]?.(pen.context));
  }

  function draw(context: Context, daylight: number): void {
    sheet ??= createContext(across, down);
    sheet.setTransform(scale, 0, 0, scale, 0, 0);
    if (daylight !== mixedFor) mix(createPen(sheet), daylight);
    mixedFor = daylight;
    // Smoothing costs five times as much, so only the surf has it.
    context.imageSmoothingEnabled = false;
    context.drawImage(sheet.canvas, 0, 0, across / scale, down / scale);
    context.imageSmoothingEnabled = true;
    context.drawImage(sheet.canvas, 0, 0, across, SURF_HEIGHT * scale, 0, 0, across / scale, SURF_HEIGHT);
  }

  return Object.assign(draw, { prepare: () => seas.forEach((sea) => sea.prepare()) });
}

/** The sky, the water and the shoals that come out one by one as it gets light. */
export function createScenery(area: Rectangle, scale: number): Scenery {
  const { width, height } = area;
  const water = createWater(area, scale);

  function paint(pen: Pen, daylight: number, seconds: number): void {
    water(pen.context, daylight);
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

  return {
    paint: (pen, daylight, seconds) => pen.at(area, () => paint(pen, daylight, seconds)),
    prepare: () => water.prepare(),
  };
}

export function whaleAt({ y, height }: Rectangle, seconds: number): Point {
  return { x: 230 + 30 * Math.sin(seconds / 14), y: y + 0.26 * height + 4 * Math.sin(seconds / 2) };
}

/** The whale dozes in open water until dawn. */
export function paintDistantWhale(pen: Pen, place: Point, daylight: number, seconds: number): void {
  pen.at({ ...place, scale: 1.3 }, () => paintWhale(pen, daylight > 0.9, seconds));
}
