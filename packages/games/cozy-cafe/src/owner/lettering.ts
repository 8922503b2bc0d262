import type { Rectangle } from '@pocket-arcade/core';
import { initialsOf, paintPrint, paintWords, type Owner } from '@pocket-arcade/stage';
import { around, pathOf, type Easel } from '../art/easel.ts';
import { ROSE, WOOD } from '../palette.ts';

export type Desk = Pick<Easel, 'pen' | 't' | 'font' | 'owner' | 'still' | 'print'>;

/** No smaller than this, words are 12 px on a phone. */
const LEAST = 22;

/** A host's words, as large as fit in a box. */
export function letter({ still, font }: Desk, ink: string, text: string, box: Rectangle, size: number): void {
  still(`host ${box.x} ${box.y} ${text}`, around(box, 8), ({ context }) => {
    context.fillStyle = ink;
    paintWords(context, text, box, { font, size, least: LEAST });
  });
}

/** The owner's portrait, or else their initials, cut to an outline. */
export function drawPortrait(desk: Desk, owner: Owner, box: Rectangle, outline: string = pathOf(box)): void {
  const print = desk.print(owner.portrait);
  desk.still(`host portrait ${box.x} ${print !== null}`, box, (pen) =>
    pen.within(outline, () => {
      pen.fill(ROSE.light, pathOf(box));
      pen.context.imageSmoothingQuality = 'high';
      if (print) return paintPrint(pen.context, print, box);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      pen.write(WOOD.deep, initialsOf(owner.name), x, y, box.height / 2, box.width * 0.82);
    }),
  );
}

/** The circle that fits a square. */
export function circleOf({ x, y, width }: Rectangle): string {
  return `M${x} ${y + width / 2}a1 1 0 0 1 ${width} 0a1 1 0 0 1 ${-width} 0`;
}
