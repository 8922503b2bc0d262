import type { Material } from '@pocket-arcade/core/three-pigs';
import { isBlinking, type Pen, type Pose } from '@pocket-arcade/stage';
import { paintGust } from './gust.ts';
import type { PigMood, PigPose } from './pig.ts';
import { paintWolf, type WolfPose } from './wolf.ts';

export const PIGS: readonly Material[] = ['straw', 'sticks', 'brick'];

/** The title page's wolf grins, huffs and puffs, over and over. */
const LOOP = { huffsAt: 130, puffsAt: 200, restsAt: 255, ticks: 300 } as const;

/** How the pig at one place in the row fidgets in a mood. */
export function pigPose(mood: PigMood, ticks: number, who: number): Omit<PigPose, 'gaze'> {
  const pace = { calm: 0.05, worried: 0.3, scared: 0.6, merry: 0.16 }[mood];
  const sway = Math.sin(ticks * pace + 2 * who);
  const hop = Math.abs(sway) * { calm: 0, worried: 0, scared: 4, merry: 10 }[mood];
  return { mood, sway, hop, blinking: isBlinking(ticks, who) };
}

export function standingWolf(ticks: number): WolfPose {
  const moving = { blinking: isBlinking(ticks, 4), wag: Math.sin(ticks / 9) };
  return {
    mood: 'sly',
    gaze: { x: 0.8, y: -0.6 },
    swell: 0,
    tilt: 0.14,
    stride: 0,
    carrying: false,
    ...moving,
  };
}

export function coverMood(ticks: number): PigMood {
  const beat = ticks % LOOP.ticks;
  if (beat < LOOP.huffsAt) return 'calm';
  if (beat < LOOP.puffsAt) return 'worried';
  return beat < LOOP.restsAt ? 'scared' : 'merry';
}

export function paintCoverWolf(pen: Pen, place: Pose, ticks: number): void {
  const beat = ticks % LOOP.ticks;
  const huffed = (beat - LOOP.huffsAt) / (LOOP.puffsAt - LOOP.huffsAt);
  const puffed = (beat - LOOP.puffsAt) / (LOOP.restsAt - LOOP.puffsAt);
  const pose = standingWolf(ticks);
  if (huffed >= 0 && huffed < 1)
    Object.assign(pose, { mood: 'huffing', swell: huffed, tilt: 0.14 + 0.3 * huffed });
  if (puffed >= 0 && puffed < 1) Object.assign(pose, { mood: 'puffing', swell: 1 - puffed, tilt: 0.5 });
  pen.at(place, () => {
    paintWolf(pen, pose);
    if (pose.mood !== 'puffing') return;
    const gust = { x: 108 + 72 * puffed, y: -150 - 54 * puffed, angle: 0.95, scale: 0.45 + 0.4 * puffed };
    pen.faint(4 * (1 - puffed), () => pen.at(gust, () => paintGust(pen)));
  });
}
