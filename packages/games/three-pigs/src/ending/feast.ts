import type { Pen } from '@pocket-arcade/stage';
import { FLOOR_Y } from '../art/house.ts';
import { flat, limb, shaded } from '../art/ink.ts';
import { billow } from '../art/meadow.ts';
import { paintPig } from '../art/pig.ts';
import { PIGS, pigPose, standingWolf } from '../art/tableaux.ts';
import { paintWolf, type WolfPose } from '../art/wolf.ts';
import { COLOUR, PAINT } from '../palette.ts';

function paintPie(pen: Pen, ticks: number): void {
  limb(pen, PAINT.wood[1], 5, 'M-18-30L-22-2M18-30L22-2');
  shaded(pen, PAINT.cream, 'M-32-40H32L35-22q-9 7-17 0q-9 7-18 0q-9 7-18 0q-8 7-17 0Z', 3);
  shaded(pen, PAINT.straw, 'M-25-50Q0-76 25-50Z', 3);
  flat(pen, PAINT.denim[0], 'M-26-50H26L20-40H-20Z', 2);
  limb(pen, PAINT.straw[0], 2.5, `M-27-51${'q4.5 4 9 0'.repeat(6)}`);
  pen.line(PAINT.red[1], 2, 'M-8-59l-2 3M0-60v3M8-59l2 3');
  pen.line(COLOUR.white, 2, `M-5 ${-68 + Math.sin(ticks / 14)}q-5-5 0-9t0-9m11 18q-5-5 0-9`);
}

function paintPot(pen: Pen, ticks: number): void {
  flat(pen, COLOUR.white, billow(0, -52, 36, 5 + Math.sin(ticks / 8), 11), 1.6);
  limb(pen, PAINT.iron[1], 5, 'M-26-8l-4 7M26-8l4 7');
  shaded(pen, PAINT.iron, 'M-40-46C-58-10-30-2 0-2S58-10 40-46Z', 6);
  limb(pen, PAINT.iron[0], 6, 'M-43-46H43');
  pen.line(PAINT.fur[0], 3, 'M-36-32q-1 10 6 16');
}

/** The last page's cast: pie for everyone, or the wolf in the pot. */
export function paintEnding(pen: Pen, wolfWon: boolean, ticks: number): void {
  const pose: WolfPose = { ...standingWolf(ticks), mood: wolfWon ? 'merry' : 'glum', gaze: { x: 0.9, y: 0 } };
  for (const [index, who] of PIGS.entries()) {
    const mood = wolfWon && who === 'brick' ? 'calm' : 'merry';
    pen.at({ x: 352 + index * 84, y: FLOOR_Y - (index % 2) * 5, scale: 0.8 }, () =>
      paintPig(pen, who, { ...pigPose(mood, ticks, index), gaze: { x: -0.8, y: 0 } }),
    );
  }
  pen.at({ x: 212, y: FLOOR_Y, scale: 0.84 }, () => {
    const nod = Math.sin(ticks / (wolfWon ? 8 : 30)) * 0.05;
    paintWolf(pen, { ...pose, tilt: nod + (wolfWon ? 0.2 : -0.12), swell: wolfWon ? 0.5 : 0 });
    if (wolfWon) pen.at({ x: 72, y: 4, scale: 0.9 }, () => paintPie(pen, ticks));
    else pen.at({ x: 0, y: 4, scale: 1.1 }, () => paintPot(pen, ticks));
  });
}
