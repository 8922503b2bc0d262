import { TURN, type Point } from '@pocket-arcade/core';
import type { Context } from '../view/canvas.ts';

export type Ink = string | CanvasGradient;

/** Where a group is drawn. Its angle is in radians, and `stretch` scales its width alone. */
export interface Pose extends Point {
  scale?: number;
  angle?: number;
  stretch?: number;
}

/** Flat vector drawing, one call a shape. Paths are SVG path strings. */
export interface Pen {
  context: Context;
  fill(ink: Ink, path: string): void;
  /** Strokes with round ends. */
  line(ink: Ink, width: number, path: string): void;
  box(ink: Ink, x: number, y: number, width: number, height: number, radius?: number | number[]): void;
  oval(ink: Ink, x: number, y: number, radius: number, upright?: number): void;
  ring(ink: Ink, width: number, x: number, y: number, radius: number, upright?: number): void;
  /** Colours spread evenly from one height to another. */
  ramp(top: number, bottom: number, colours: readonly string[]): CanvasGradient;
  /** A pool of light that fades to nothing. Its colour is `#rrggbb`. */
  glow(colour: string, x: number, y: number, radius: number, strength: number): void;
  /** Centred text, which is set smaller if it would be wider than `widest`. */
  write(ink: Ink, text: string, x: number, y: number, size: number, widest?: number): void;
  at(pose: Pose, draw: () => void): void;
  faint(opacity: number, draw: () => void): void;
  within(path: string, draw: () => void): void;
}

/** Glows fade with the square of the distance, in this many steps. */
const GLOW_STOPS = [1, 0.56, 0.25, 0.06, 0];

export function createPen(context: Context, font = 'sans-serif'): Pen {
  function group(prepare: () => void, draw: () => void): void {
    context.save();
    prepare();
    draw();
    context.restore();
  }

  function stroke(ink: Ink, width: number): void {
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  function spread(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
    for (const [index, colour] of colours.entries())
      gradient.addColorStop(index / (colours.length - 1), colour);
    return gradient;
  }

  const pen: Pen = {
    context,
    fill(ink, path) {
      context.fillStyle = ink;
      context.fill(new Path2D(path));
    },
    line(ink, width, path) {
      stroke(ink, width);
      context.stroke(new Path2D(path));
    },
    box(ink, x, y, width, height, radius = 0) {
      context.fillStyle = ink;
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      context.fill();
    },
    oval(ink, x, y, radius, upright = radius) {
      context.fillStyle = ink;
      context.beginPath();
      context.ellipse(x, y, radius, upright, 0, 0, TURN);
      context.fill();
    },
    ring(ink, width, x, y, radius, upright = radius) {
      stroke(ink, width);
      context.beginPath();
      context.ellipse(x, y, radius, upright, 0, 0, TURN);
      context.stroke();
    },
    ramp: (top, bottom, colours) => spread(context.createLinearGradient(0, top, 0, bottom), colours),
    glow(colour, x, y, radius, strength) {
      const stops = GLOW_STOPS.map(
        (share) =>
          colour +
          Math.round(255 * share)
            .toString(16)
            .padStart(2, '0'),
      );
      const light = spread(context.createRadialGradient(x, y, 0, x, y, radius), stops);
      pen.faint(strength, () => pen.oval(light, x, y, radius));
    },
    write(ink, text, x, y, size, widest = Infinity) {
      context.font = `600 ${size}px ${font}`;
      const fit = widest / context.measureText(text).width;
      if (fit < 1) context.font = `600 ${size * fit}px ${font}`;
      context.fillStyle = ink;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.fillText(text, x, y);
    },
    at({ x, y, scale = 1, angle = 0, stretch = 1 }, draw) {
      group(() => {
        context.translate(x, y);
        context.rotate(angle);
        context.scale(scale * stretch, scale);
      }, draw);
    },
    faint(opacity, draw) {
      if (opacity > 0) group(() => (context.globalAlpha *= Math.min(opacity, 1)), draw);
    },
    within: (path, draw) => group(() => context.clip(new Path2D(path)), draw),
  };
  return pen;
}
