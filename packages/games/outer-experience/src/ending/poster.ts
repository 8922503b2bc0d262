import { createContext, createPen, nextTask, releaseContext } from '@pocket-arcade/stage';
import { paintStars } from '../art/globe.ts';
import { FIRE, NIGHT } from '../art/paints.ts';
import { paintHeading, recordSteps, type Engraving } from './record.ts';

const POSTER = { width: 480, height: 600, scale: 2.25 };

/** Downloads the record as a poster. It holds none of a host's pictures, as one of those could forbid that. */
export async function savePoster(
  page: Document,
  engraving: Engraving,
  heading: string,
  lines: string[],
): Promise<void> {
  const { width, height, scale } = POSTER;
  const context = createContext(width * scale, height * scale);
  const pen = createPen(context, engraving.font);
  context.scale(scale, scale);
  pen.box(pen.ramp(0, height, [NIGHT.deep, NIGHT.base, NIGHT.haze]), 0, 0, width, height);
  paintStars(pen, 1, 260, width, height);
  context.translate(width / 2, height / 2);
  pen.glow(FIRE.base, 0, 0, 340, 0.6);
  paintHeading(pen, heading, -250, 420);
  for (const [index, line] of lines.entries()) pen.write(NIGHT.star, line, 0, 236 + 30 * index, 20, 420);
  for (const step of recordSteps(pen, engraving)) {
    await nextTask();
    step();
  }
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  releaseContext(context);
  if (!blob) return;
  const href = URL.createObjectURL(blob);
  Object.assign(page.createElement('a'), { href, download: 'outer-experience.png' }).click();
  URL.revokeObjectURL(href);
}
