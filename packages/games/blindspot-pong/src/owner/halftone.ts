// Turns a picture into lines of two colours by blending alone, since one from another origin cannot be read.
import { createContext, paintPrint, releaseContext, type Context, type Print } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { GREYS } from './greys.ts';

/** A picture this many pixels across is only its light and shade. */
const SHADE_PIXELS = 4;
/** How much of that is taken out, so that a night scene and a white page both keep their detail. */
const LEVELLING = 0.36;

function blend(
  context: Context,
  operation: GlobalCompositeOperation,
  style: string | CanvasPattern,
  opacity = 1,
): void {
  Object.assign(context, { globalCompositeOperation: operation, fillStyle: style, globalAlpha: opacity });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

function level(context: Context): void {
  const { canvas } = context;
  const shade = createContext(SHADE_PIXELS, SHADE_PIXELS);
  shade.imageSmoothingQuality = 'high';
  shade.drawImage(canvas, 0, 0, SHADE_PIXELS, SHADE_PIXELS);
  blend(shade, 'difference', GREYS.white);
  Object.assign(context, { globalCompositeOperation: 'source-over', globalAlpha: LEVELLING });
  context.drawImage(shade.canvas, 0, 0, canvas.width, canvas.height);
  releaseContext(shade);
  // A picture overlaid on itself gains contrast.
  Object.assign(context, { globalCompositeOperation: 'overlay', globalAlpha: 1 });
  for (let pass = 0; pass < 2; pass++) context.drawImage(canvas, 0, 0);
}

/** Averages the picture with ridges, and keeps what is then over half: each line is as thick as its place is light. */
function screen(context: Context, pitch: number): void {
  const ridge = createContext(1, pitch);
  const slope = ridge.createLinearGradient(0, 0.25, 0, pitch + 0.25);
  for (const [place, grey] of [GREYS.black, GREYS.white, GREYS.black].entries())
    slope.addColorStop(place / 2, grey);
  ridge.fillStyle = slope;
  ridge.fillRect(0, 0, 1, pitch);
  blend(context, 'source-over', context.createPattern(ridge.canvas, 'repeat') ?? GREYS.middle, 0.5);
  blend(context, 'color-dodge', GREYS.middle);
  blend(context, 'color-burn', GREYS.threshold);
  releaseContext(ridge);
}

/** Fills a whole canvas. `pitch` is the pixels from line to line, and `ink` the lighter colour. */
export function paintHalftone(
  context: Context,
  print: Print,
  { ink, background }: Inks,
  pitch: number,
): void {
  const { width, height } = context.canvas;
  context.save();
  context.resetTransform();
  // Neither a black logo nor a white one is lost on this mat.
  blend(context, 'source-over', GREYS.middle);
  // Of a long page, the top is what tells.
  const depth = Math.max(height, (width * print.canvas.height) / print.canvas.width);
  paintPrint(context, print, { x: 0, y: 0, width, height: depth });
  blend(context, 'saturation', GREYS.middle);
  level(context);
  screen(context, pitch);
  blend(context, 'darken', ink);
  blend(context, 'lighten', background);
  context.restore();
}
