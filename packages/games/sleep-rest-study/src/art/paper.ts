import { TURN } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';

/** The light comes from the upper left, so a shadow lies this far to the right for each unit down. */
export const SLANT = 0.8;

/** Glues a shape on, standing `depth` clear of what is behind it. */
export function cut(pen: Pen, colour: string, path: string, depth = 4): void {
  pen.at({ x: SLANT * depth, y: depth }, () => pen.fill(PAPER.shadow, path));
  pen.fill(colour, path);
}

/** A four-sided scrap, whose edges the scissors did not get quite straight. */
export function scrap(x: number, y: number, width: number, height: number): string {
  const slip = Math.min(width, height, 40) / 30;
  return `M${x} ${y + slip}l${width} ${-slip}l${-slip} ${height}l${1.6 * slip - width} ${slip}z`;
}

/** A round shape with a scalloped edge. */
export function rosette(
  x: number,
  y: number,
  radius: number,
  lobes: number,
  upright: number = radius,
): string {
  const bulge = (1.8 * (radius + upright)) / lobes;
  const corners = Array.from({ length: lobes + 1 }, (_, lobe) => {
    const angle = (TURN * lobe) / lobes;
    return `${x + radius * Math.cos(angle)} ${y + upright * Math.sin(angle)}`;
  });
  return `M${corners.join(`A${bulge} ${bulge} 0 0 1 `)}z`;
}

export function star(x: number, y: number, radius: number, points = 5, waist = 0.5): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, reach] = [(Math.PI * corner) / points, corner % 2 ? waist * radius : radius];
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return `M${corners.join(' ')}z`;
}

/** A pen that draws every shape in one colour and `margin` larger, which is the sheet it was glued to. */
export function backing(pen: Pen, colour: string, margin: number): Pen {
  return {
    ...pen,
    fill(ink, path) {
      // A shadow falls on the sheet, and is no part of its outline.
      if (ink === PAPER.shadow) return;
      pen.fill(colour, path);
      pen.line(colour, 2 * margin, path);
    },
    line: (_, width, path) => pen.line(colour, width + 2 * margin, path),
    box: (_, x, y, width, height, radius) =>
      pen.box(
        colour,
        x - margin,
        y - margin,
        width + 2 * margin,
        height + 2 * margin,
        Number(radius ?? 0) + margin,
      ),
    oval: (_, x, y, radius, upright = radius) => pen.oval(colour, x, y, radius + margin, upright + margin),
    ring() {},
    write() {},
    within() {},
  };
}
