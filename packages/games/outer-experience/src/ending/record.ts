// The keepsake: a golden record, inlaid with each place that was visited.
import { TURN, type Point } from '@pocket-arcade/core';
import { PLACES, bodyOf, type Place } from '@pocket-arcade/core/outer-experience';
import { setLine, type Pen } from '@pocket-arcade/stage';
import { DISC, GLOBE, paintGlobe, paintStars } from '../art/globe.ts';
import { CAPITALS, RING, letter } from '../art/lettering.ts';
import { GOLD, NIGHT } from '../art/paints.ts';
import { WAKES, WORLDS } from '../art/worlds.ts';

/** The record is drawn at the origin, in a square of this side. */
export const RECORD = 400;
const INLAY = { radius: 29, orbit: 148 };
const SHEEN = [
  GOLD.base,
  GOLD.shine,
  GOLD.light,
  GOLD.shade,
  GOLD.base,
  GOLD.base,
  GOLD.shine,
  GOLD.light,
  GOLD.shade,
  GOLD.base,
  GOLD.base,
];

export interface Engraving {
  visited: readonly Place[];
  /** Without it the places go unnamed, for a record too small to read. */
  nameOf?: (place: Place) => string;
  font: string;
}

/** The places go clockwise from the top, in the order of the tour. */
export function inlayAt(index: number): Point {
  const angle = (index * TURN) / PLACES.length;
  return { x: INLAY.orbit * Math.sin(angle), y: -INLAY.orbit * Math.cos(angle) - 9 };
}

function paintDisc(pen: Pen): void {
  const sheen = pen.context.createConicGradient(0.2, 0, 0);
  for (const [index, colour] of SHEEN.entries()) sheen.addColorStop(index / (SHEEN.length - 1), colour);
  pen.oval(GOLD.deep, 0, 2, 198);
  pen.oval(sheen, 0, 0, 197);
  pen.faint(0.3, () => pen.oval(GOLD.light, 0, 0, 197));
  for (let radius = 66; radius < 192; radius += 3)
    pen.faint(radius % 27 ? 0.2 : 0.45, () => pen.ring(GOLD.deep, 0.7, 0, 0, radius));
  pen.ring(GOLD.shine, 1.5, 0, 0, 195);
}

function paintLabel(pen: Pen): void {
  pen.oval(GOLD.deep, 0, 0, 61);
  pen.oval(pen.ramp(-60, 60, [NIGHT.haze, NIGHT.base]), 0, 0, 59);
  pen.ring(GOLD.light, 1, 0, 0, 54);
  pen.at({ x: -43, y: -24, scale: 0.62 }, () => {
    pen.line(NIGHT.star, 2.4, letter('THE', 2, 2, 14) + letter('EXPERIENCE', 2, 58, 14));
    pen.at({ x: 0, y: 0, scale: 2.25 }, () => {
      pen.line(GOLD.light, 2.2, letter('OUTER', 8, 10.4, 11.2));
      pen.line(GOLD.light, 0.8, RING);
    });
  });
}

function paintPlace(pen: Pen, place: Place): void {
  const world = WORLDS[bodyOf(place)];
  pen.oval(NIGHT.base, 0, 0, GLOBE);
  pen.at({ x: -GLOBE, y: -GLOBE, scale: 2.5 }, () => paintStars(pen, world.seed, 24, 80, 80));
  if (place === 'moons')
    for (const [index, colour] of WAKES.entries()) {
      const out = 44 + 15 * index;
      pen.ring(colour, 3, 0, 0, out, 0.6 * out);
      pen.oval(NIGHT.star, out * Math.cos(2 * index + 1), 0.6 * out * Math.sin(2 * index + 1), 7);
    }
  const scale =
    place === 'moons' ? 0.24 : world.rings ? 0.97 / world.rings.outer : world.kind === 'star' ? 0.58 : 0.8;
  pen.at({ x: 0, y: 0, scale, angle: world.rings ? world.seed * 0.7 - 6.9 : -0.15 }, () =>
    paintGlobe(pen, world),
  );
}

/** Each step paints a part, so that a caller can spread them over tasks. */
export function recordSteps(pen: Pen, { visited, nameOf, font }: Engraving): (() => void)[] {
  const { context } = pen;
  const inlay = (place: Place, index: number): void =>
    pen.at(inlayAt(index), () => {
      const scale = (INLAY.radius - 2) / GLOBE;
      pen.oval(GOLD.shine, 0.6, 1, INLAY.radius);
      pen.oval(GOLD.deep, 0, 0, INLAY.radius - 0.5);
      if (visited.includes(place)) {
        pen.at({ x: 0, y: 0, scale }, () => pen.within(DISC, () => paintPlace(pen, place)));
      } else {
        pen.oval(GOLD.shade, 0, 0, INLAY.radius - 2);
        pen.line(GOLD.deep, 1.6, 'M0-11a11 11 0 1 0 .1 0M-11 1c-16 9-2 11 13 4s24-14 8-12');
      }
      if (!nameOf) return;
      Object.assign(context, { font: `500 15px ${font}`, fillStyle: NIGHT.deep, textAlign: 'center' });
      context.fillText(nameOf(place), 0, INLAY.radius + 12.5, 84);
    });
  return [
    () => paintDisc(pen),
    () => paintLabel(pen),
    ...PLACES.map((place, index) => () => inlay(place, index)),
  ];
}

/** A centred line in the title's capitals or, if they lack a character, in a font. */
export function paintHeading(pen: Pen, text: string, y: number, widest: number): void {
  const line = setLine(CAPITALS, text);
  if (!line) return pen.write(GOLD.light, text, 0, y, 30, widest);
  const scale = Math.min(2.2, widest / line.width);
  return pen.at({ x: (-scale * line.width) / 2, y: y - 6 * scale, scale }, () => {
    for (const { x, path } of line.letters) pen.at({ x, y: 0 }, () => pen.line(GOLD.light, 1.7, path));
  });
}
