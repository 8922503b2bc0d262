import { TURN, lerp, wrap } from '@pocket-arcade/core';
import { easeOut, type Layout, type Pen } from '@pocket-arcade/stage';
import { paintGreenBubble } from '../art/bubble.ts';
import { fanOut } from '../art/corals.ts';
import { paintWhale } from '../art/creatures.ts';
import { paintDish, paintLid, paintPearl } from '../art/shell.ts';
import { BLOCKS, GLINT, INKS } from '../palette.ts';
import { wobble } from '../scene/bubbles.ts';
import type { Bow } from '../scene/cast.ts';
import { PEARL_RADIUS, placesOf } from './places.ts';

const SHELL_SCALE = 2.75;
/** The shell rises and opens within the rest that follows the last note. */
const TICKS = { rising: 40, opensAt: 30, opening: 40 };

export function bowOf({ tall }: Layout): Bow {
  return tall ? { x: 236, y: 284, scale: 2.3 } : { x: 66, y: 150, scale: 2.3 };
}

/** Green bubbles go on rising at the sides, clear of the words. */
function paintRisingBubbles(pen: Pen, { visible }: Layout, accent: string, seconds: number): void {
  for (let bubble = 0; bubble < 10; bubble++) {
    const risen = wrap(bubble / 10 + seconds / 18, 1);
    const x = visible.x + (bubble % 2 ? 24 : visible.width - 24) + 12 * Math.sin(seconds / 2 + 4 * bubble);
    const y = visible.y + (visible.height - 60) * (1 - risen) - 14;
    wobble(pen, { x, y }, Math.sqrt(risen), 3 * seconds + bubble, () => {
      pen.oval(INKS.teal, 0, 0, 10);
      paintGreenBubble(pen, accent);
    });
  }
}

function openness(ticks: number): number {
  return easeOut((ticks - TICKS.opensAt) / TICKS.opening);
}

/** The pearl's rays, which lie behind the reef. */
export function paintSunrise(pen: Pen, { tall }: Layout, ticks: number, seconds: number): void {
  pen.at({ ...placesOf(tall).pearl, angle: seconds / 30 }, () =>
    pen.faint(0.35 * openness(ticks), () =>
      fanOut(pen, 18, TURN / 18, () => pen.fill(GLINT, 'M0 0L-44-520H44')),
    ),
  );
}

/** The reef's thanks: a great scallop rises, and opens on the pearl that bears the time. */
export function paintFinale(pen: Pen, layout: Layout, ticks: number, seconds: number, accent: string): void {
  const { tall, visible } = layout;
  const { hinge, pearl } = placesOf(tall);
  const risen = easeOut(ticks / TICKS.rising);
  const open = openness(ticks);
  const sunk = (1 - risen) * (visible.y + visible.height + 60 - hinge.y);

  pen.faint(open, () => {
    if (!tall)
      pen.at({ x: 392, y: 84 + 3 * Math.sin(seconds), scale: 0.72, angle: -0.25 }, () =>
        paintWhale(pen, true, 2 * seconds),
      );
    paintRisingBubbles(pen, layout, accent, seconds);
  });
  const shell = { x: hinge.x, y: hinge.y + sunk, scale: SHELL_SCALE };
  pen.at(shell, () => {
    pen.context.scale(1, lerp(0.25, 1, open));
    paintLid(pen, BLOCKS.red);
  });
  pen.at({ x: pearl.x, y: lerp(shell.y, pearl.y, open) }, () => paintPearl(pen, PEARL_RADIUS * open));
  pen.at(shell, () => paintDish(pen, BLOCKS.red));
}
