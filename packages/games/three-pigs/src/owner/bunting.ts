import type { Rectangle } from '@pocket-arcade/core';
import { PAGE } from '@pocket-arcade/core/three-pigs';
import type { Pen, Setting } from '@pocket-arcade/stage';
import { INK } from '../palette.ts';
import { paintFlag } from './joinery.ts';

const LENGTH = 650;
const WIDEST_FLAG = 300;
const GAP = 10;
const SAG = 12;

/** How far below its ends a line across the page hangs at some place. */
export function sagAt(x: number): number {
  return SAG * Math.max(0, 1 - (2 * (x / PAGE.width) - 1) ** 2);
}

/** A line across all that is in view. */
export function paintLine(pen: Pen, { x, width }: Rectangle, y: number): void {
  pen.line(INK, 2, `M${x} ${y + x / 20}L0 ${y}Q360 ${y + 2 * SAG} 720 ${y}L${x + width} ${y + x / 20}`);
}

export const BUNTING_AREA: Rectangle = { x: 0, y: -6, width: PAGE.width, height: 76 };

/** As many skills as fit on one line, each on a flag. */
export function paintBunting(pen: Pen, skills: readonly string[], setting: Setting): void {
  const flags: { skill: string; width: number }[] = [];
  let length = -GAP;
  pen.context.font = `700 ${setting.size}px ${setting.font}`;
  for (const skill of skills) {
    const width = Math.min(WIDEST_FLAG, pen.context.measureText(skill).width + 22);
    if (length + GAP + width > LENGTH) break;
    flags.push({ skill, width });
    length += GAP + width;
  }
  let left = (PAGE.width - length) / 2;
  for (const [place, { skill, width }] of flags.entries()) {
    const x = left + width / 2;
    const angle = (sagAt(x + 1) - sagAt(x - 1)) / 2;
    pen.at({ x, y: sagAt(x), angle }, () => paintFlag(pen, skill, width, place, setting));
    left += width + GAP;
  }
}
