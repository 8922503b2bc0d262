import { TURN, type Work } from '@pocket-arcade/core';
import { COURT, type Pong } from '@pocket-arcade/core/blindspot-pong';
import {
  bake,
  exhibitsOf,
  type Baked,
  type Context,
  type Exhibits,
  type Layout,
  type Surface,
} from '@pocket-arcade/stage';
import { ORIGIN, at, circle, fill, stroke } from '../art/strokes.ts';
import type { Inks } from '../palette.ts';
import { paintCover, paintMonogram } from './cover.ts';
import { paintHalftone } from './halftone.ts';

const PRINT_PIXELS = 480;
const MOST_KEPT = 4;
/** From line to line of a halftone, in CSS pixels and in the canvas's own. */
const PITCH = 2;
const LEAST_PITCH = 3;
const BLADES = 36;

/** Round pictures, of which only the last few to be drawn are kept. */
export interface Lenses extends Exhibits {
  /** Draws a work, or else the owner, about the origin. */
  paint(context: Context, work: Work | undefined, radius: number): void;
  release(): void;
}

export function createLenses(surface: Surface<Pong>, { scale, density }: Layout, inks: Inks): Lenses {
  const exhibits = exhibitsOf(surface, COURT, PRINT_PIXELS);
  const kept = new Map<string, Baked>();

  function paint(context: Context, work: Work | undefined, radius: number): void {
    const { name = '', portrait } = surface.owner() ?? {};
    const { font } = surface.theme;
    const picture = work ? work.picture : portrait;
    const print = exhibits.print(picture);
    const key = JSON.stringify([print && picture, work?.title, radius]);
    const size = { width: 2 * radius, height: 2 * radius };
    const baked =
      kept.get(key) ??
      bake({ x: 0, y: 0, ...size }, scale, (sheet) => {
        const middle = { x: radius, y: radius };
        sheet.lineCap = 'round';
        if (print) paintHalftone(sheet, print, inks, Math.max(LEAST_PITCH, Math.round(PITCH * density)));
        else if (work) paintCover(sheet, work, size, { ...surface.theme, ...inks });
        else at(sheet, middle, radius / 29, () => paintMonogram(sheet, inks, font, name));
        sheet.globalCompositeOperation = 'destination-in';
        fill(sheet, circle(middle, radius), inks.ink);
      });
    kept.delete(key);
    kept.set(key, baked);
    for (const [stale, lens] of [...kept].slice(0, -MOST_KEPT)) {
      lens.release();
      kept.delete(stale);
    }

    context.save();
    context.translate(-radius, -radius);
    // A halftone that is copied pixel for pixel keeps its lines sharp.
    const { a, e, f } = context.getTransform();
    if (Math.abs(a - scale) < 0.001) context.setTransform(scale, 0, 0, scale, Math.round(e), Math.round(f));
    baked(context);
    context.restore();
  }

  return { ...exhibits, paint, release: () => kept.forEach((lens) => lens.release()) };
}

/** What is left of an iris that has opened to `radius`, about the origin. */
export function paintBlades(
  context: Context,
  { ink, background }: Inks,
  radius: number,
  width: number,
): void {
  const blades = new Path2D();
  const towards = (blade: number, reach: number): [number, number] => [
    reach * Math.cos((blade * TURN) / BLADES),
    reach * Math.sin((blade * TURN) / BLADES),
  ];
  for (let blade = 0; blade < BLADES; blade++) {
    blades.moveTo(...towards(blade, radius + 2));
    blades.lineTo(...towards(blade + 0.7, radius + width));
    blades.lineTo(...towards(blade + 1.35, radius + width));
  }
  fill(context, circle(ORIGIN, radius + 1.7 * width), background);
  fill(context, blades, ink);
  stroke(context, circle(ORIGIN, radius + 1.25 * width), ink, width / 5);
}
