import { SHAPES, SPOTS, TICKS } from '@pocket-arcade/core/cozy-cafe';
import { easeOut, type Pen } from '@pocket-arcade/stage';
import type { Easel } from './easel.ts';
import { AMBER, CREAM, DUSK, SAGE, WOOD } from '../palette.ts';

const GLASS = 'M-38-92V-168C-38-220 38-220 38-168V-92z';

/** How far the door, or the frame that hides the tree, has swung: from 0 to 1. */
export function swingOf({ state: { opening } }: Easel, which: 'door' | 'frame'): number {
  if (!opening || (opening.to === 'tree') !== (which === 'frame')) return 0;
  return easeOut(1 - opening.ticksLeft / TICKS.swing);
}

function drawLeaf(pen: Pen, beyond: readonly string[]): void {
  pen.fill(SAGE.shade, SHAPES.door);
  pen.line(SAGE.deep, 6, GLASS);
  pen.fill(pen.ramp(-210, -92, beyond), GLASS);
  pen.faint(0.22, () => pen.fill(CREAM.light, 'M-38-130l62-66 8 10-70 76zM-38-100l74-80 2 8-74 80z'));
  pen.line(SAGE.deep, 3, 'M0-206V-92M-38-168h76');
  for (const x of [-38, 4]) {
    pen.box(SAGE.deep, x, -68, 34, 48, 3);
    pen.box(SAGE.base, x + 3, -65, 28, 42, 2);
  }
  pen.box(AMBER.shade, -54, -11, 108, 9);
  pen.box(AMBER.deep, -51, -104, 9, 30, 4);
  pen.oval(AMBER.base, -46, -94, 6);
}

/** The one door, from either side. It stands a little ajar while it is in hand. */
export function drawDoor(easel: Easel, side: 'door' | 'exit'): void {
  const { pen, seconds, t } = easel;
  const beyond = side === 'door' ? [AMBER.light, AMBER.shade] : [DUSK.deep, DUSK.light];
  const lift = easel.lift(side);
  const open = Math.max(0.09 * lift, 0.8 * swingOf(easel, 'door'));
  pen.at(SPOTS[side], () => {
    pen.fill(pen.ramp(-220, 0, side === 'door' ? [AMBER.pale, AMBER.base] : beyond), SHAPES.door);
    if (side === 'door') pen.glow(AMBER.light, -30, -60, 200, open);
    pen.at({ x: 56 * open, y: 0, stretch: 1 - open }, () => {
      drawLeaf(pen, beyond);
      pen.at(
        { x: 0, y: -166, angle: (0.04 + 0.12 * lift) * Math.sin(seconds * (side === 'door' ? 2.4 : 1.2)) },
        () => {
          if (easel.isBackdrop) return;
          pen.line(WOOD.deep, 1.4, 'M-20 20L0 0l20 20');
          pen.box(WOOD.deep, -37, 18, 74, 35, 7);
          pen.write(AMBER.light, t(side === 'door' ? 'open' : 'goodbye'), 0, 35, 26, 66);
        },
      );
    });
  });
}
