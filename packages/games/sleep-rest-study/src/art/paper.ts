import { TURN, createRandom, distance, lerp, outlineOf, type Rectangle } from '@pocket-arcade/core';
import type { Drawing, Ink, Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';

/** The light comes from the upper left, so a shadow lies this far to the right for each unit down. */
const SLANT = 0.8;
const FIBRES_A_LAYER = 2500;

/** Glues a shape on, standing `depth` clear of what is behind it. */
export function cut(pen: Pen, colour: string, path: string, depth = 4): void {
  pen.at({ x: SLANT * depth, y: depth }, () => pen.fill(PAPER.shadow, path));
  pen.fill(colour, path);
}

/** As `cut`, with a soft shadow. Blurring is slow, so this is only for what is baked. */
export function glue(pen: Pen, colour: Ink, path: string, depth = 3): void {
  const { context } = pen;
  const { a, b } = context.getTransform();
  const pixels = depth * Math.hypot(a, b);
  context.save();
  context.shadowColor = PAPER.deepShadow;
  context.shadowBlur = 1.6 * Math.abs(pixels);
  context.shadowOffsetX = 0.4 * pixels;
  context.shadowOffsetY = 0.7 * pixels;
  pen.fill(colour, path);
  context.restore();
}

/** The same closed shape with a ragged edge. */
export function torn(path: string, seed = 1): string {
  const random = createRandom(seed);
  const corners = outlineOf(path);
  let drift = 0;
  const edge = corners.flatMap((to, index) => {
    const from = corners.at(index - 1) ?? to;
    const steps = Math.ceil(distance(from, to) / 4);
    return Array.from({ length: steps }, (_, step) => {
      drift = 0.8 * drift + random.between(-0.9, 0.9);
      return [
        lerp(from.x, to.x, step / steps) + random.next() + drift / 2,
        lerp(from.y, to.y, step / steps) + drift,
      ];
    });
  });
  return `M${edge.join(' ')}z`;
}

/** Glues on a torn shape. The pale core of the paper shows along the tear. */
export function tear(pen: Pen, colour: string, path: string, depth = 3, core = 0.45): void {
  const whole = torn(path);
  glue(pen, colour, whole, depth);
  pen.faint(core, () => pen.fill(PAPER.cream, whole));
  pen.at({ x: 0, y: 2 }, () => pen.fill(colour, torn(path, 2)));
}

/** Strews pale and dark fibres over whatever has been painted in an area. These layers come last in a baked drawing. */
export function grain({ x, y, width, height }: Rectangle): Drawing[] {
  const random = createRandom(3);
  const fibres = (width * height) / 50;
  return Array.from({ length: Math.ceil(fibres / FIBRES_A_LAYER) }, (_, layer) => ({ context }) => {
    const last = Math.min(fibres, (layer + 1) * FIBRES_A_LAYER);
    context.globalCompositeOperation = 'source-atop';
    for (let fibre = layer * FIBRES_A_LAYER; fibre < last; fibre++) {
      context.fillStyle = fibre % 2 ? PAPER.paleFibre : PAPER.darkFibre;
      context.fillRect(x + width * random.next(), y + height * random.next(), random.between(1, 4), 1);
    }
  });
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

export function disc(x: number, y: number, radius: number): string {
  return star(x, y, radius, 16, 1);
}

export const LEAF = 'M0 0Q9-9 20 0Q9 9 0 0z';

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
