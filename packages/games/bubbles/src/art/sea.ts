import { createRandom, type Point, type Size } from '@pocket-arcade/core';
import type { Drawing, Pen } from '@pocket-arcade/stage';
import { INKS, type Water } from '../palette.ts';

const CREST = 'c16 0 18-20 35-20c10 0 14 8 9 12c-1-6-10-5-9 1c1 5 7 7 13 7';
const SWELL = 'c10 0 14-5 24-5s14 5 24 5';

/** Rows of overlapping arcs, which serve for water and for a fish's back. */
export function paintScales(
  pen: Pen,
  ground: string,
  pattern: string,
  corner: Point,
  radius: number,
  columns: number,
  rows: number,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [corner.x + radius * (2 * column + (row % 2)), corner.y + row * radius];
      pen.ring(pattern, radius / 7, x, y, radius);
      pen.oval(ground, x, y, radius);
      pen.ring(pattern, radius / 14, x, y, radius / 2);
    }
  }
}

function paintBand(
  pen: Pen,
  { crest, bands }: Water,
  ink: string,
  depth: number,
  { width, height }: Size,
): void {
  const above = bands[depth - 1];
  const top = (depth * height) / 6;
  const waves = width / 48 + 2;
  const edge = above
    ? `M${-60 - 50 * depth} ${22 + top}q70-34 140 0${'t140 0'.repeat(width / 140 + 2)}`
    : `M-20 26${CREST.repeat(waves)}`;
  const body = `${edge}V${height + 1}H-300`;
  pen.fill(ink, body);
  if (!above) pen.line(crest, 1.6, edge);
  pen.within(body, () => {
    if (above && depth % 2 === 0)
      return paintScales(pen, ink, above, { x: 0, y: top }, 13, width / 26 + 1, (depth * height) / 156 + 3);
    const [line, tint] = above ? [edge, above] : [`M-20 27${SWELL.repeat(waves)}`, crest];
    for (let groove = 1; groove < 5; groove++)
      pen.at({ x: 0, y: 4 * groove }, () =>
        pen.faint(above ? 1 : 0.25, () => pen.line(tint, 2.4 - groove / 2, line)),
      );
  });
}

/** Paper shows through the ink along the grain of the block. */
function paintFlecks(pen: Pen, { width, height }: Size): void {
  const random = createRandom(4);
  pen.faint(0.07, () => {
    for (let fleck = 0; fleck < 900; fleck++)
      pen.box(INKS.cream, random.between(0, width), random.between(26, height), random.between(1, 7), 0.4);
  });
}

/** All that stands still: a row of crests, and the water in bands. */
export function seaLayers(water: Water, size: Size): Drawing[] {
  return [
    ...water.bands.map(
      (ink, depth): Drawing =>
        (pen) =>
          paintBand(pen, water, ink, depth, size),
    ),
    (pen) => paintFlecks(pen, size),
  ];
}
