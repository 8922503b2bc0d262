import { SHAPES } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { cycle, repeat, type Easel } from './easel.ts';
import { AMBER, BERRY, CREAM, ROSE, SAGE, SPINES, STEEL, WOOD } from '../palette.ts';

const SPEAKERS = [-170, 170];
const SPEAKER_Y = -112;

export function drawBoombox(pen: Pen): void {
  pen.line(WOOD.deep, 20, 'M-204-290V-368Q-204-402-170-402H170Q204-402 204-368V-290');
  pen.line(WOOD.shade, 5, 'M-206-368Q-206-405-170-405H170');
  for (const x of [-200, 150]) pen.box(WOOD.deep, x, -20, 50, 20, 7);
  pen.box(ROSE.shade, -260, -290, 520, 276, 36);
  pen.box(ROSE.base, -260, -290, 520, 260, 36);
  pen.line(ROSE.light, 6, 'M-246-254q2-22 24-24H222');
  pen.box(CREAM.base, -192, -268, 384, 62, 16);
  pen.box(WOOD.deep, -186, -262, 372, 50, 11);
  for (const [index, x] of [-222, 222].entries()) {
    pen.oval(ROSE.shade, x, -233, 19);
    pen.oval(CREAM.light, x, -237, 18);
    pen.at({ x, y: -237, angle: index * 1.6 - 0.7 }, () => pen.line(WOOD.shade, 4, 'M0-3V-13'));
  }
  for (const x of SPEAKERS) {
    pen.oval(ROSE.shade, x, SPEAKER_Y + 4, 77);
    pen.oval(CREAM.base, x, SPEAKER_Y, 76);
    pen.oval(WOOD.deep, x, SPEAKER_Y, 66);
    repeat(36, (hole) =>
      pen.oval(
        WOOD.base,
        x + 57 * Math.cos((hole * Math.PI) / 18),
        SPEAKER_Y + 57 * Math.sin((hole * Math.PI) / 18),
        2,
      ),
    );
  }
  pen.box(ROSE.shade, -86, -192, 172, 114, 14);
  pen.box(WOOD.deep, -80, -186, 160, 102, 10);
  pen.box(WOOD.deep, -80, -72, 160, 32, 8);
}

function drawCassette(pen: Pen, colour: string, turn: number): void {
  pen.box(CREAM.base, -70, -177, 140, 86, 7);
  pen.box(colour, -63, -170, 126, 58, 5);
  pen.box(CREAM.light, -63, -170, 126, 15, [5, 5, 0, 0]);
  pen.line(WOOD.base, 1.6, 'M-50-162q5-6 8 0t8 0 8 0 8 0m8 0q5-6 8 0t8 0 8 0');
  pen.box(WOOD.deep, -48, -149, 96, 30, 15);
  pen.fill(CREAM.shade, 'M-44-91l7-15h74l7 15z');
  pen.box(WOOD.base, -14, -142, 28, 16, 2);
  for (const x of [-32, 32]) {
    pen.at({ x, y: -134, angle: turn }, () => {
      pen.oval(CREAM.light, 0, 0, 12);
      pen.line(WOOD.deep, 3.5, 'M0 0V-7M0 0l6 3.5M0 0l-6 3.5');
    });
  }
}

/** The cones, the reels and the level meter, which move while it plays. */
export function drawBoomboxLife({ pen, seconds, state }: Easel): void {
  const { playing, track } = state.boombox;
  const thump = playing ? (1 - ((seconds * 1.25) % 1)) ** 3 : 0;
  for (const x of SPEAKERS) {
    pen.at({ x, y: SPEAKER_Y, scale: 1 + 0.07 * thump }, () => {
      pen.oval(WOOD.shade, 0, 0, 47);
      pen.ring(WOOD.deep, 2, 0, 0, 35);
      pen.oval(AMBER.deep, 0, 0, 21);
      pen.oval(AMBER.base, -2, -2, 17);
      pen.line(AMBER.pale, 3, 'M-12-4q2-7 9-9');
    });
  }
  drawCassette(
    pen,
    cycle(
      SPINES.filter((colour) => colour !== CREAM.base),
      track + 1,
    ),
    playing ? seconds * 2.4 : 0,
  );
  repeat(12, (bar) => {
    const level = playing ? 0.5 + 0.3 * Math.sin(seconds * (3 + (bar % 4)) + bar * 2) + 0.2 * thump : 0;
    pen.box(
      bar > 9 ? BERRY.base : bar > 6 ? AMBER.base : SAGE.base,
      bar * 12 - 70,
      -49 - 18 * level,
      8,
      4 + 18 * level,
      2,
    );
  });
}

export const KEY_SIGNS = {
  previous: 'M-20-56h7v32h-7zM20-56v32L-12-40z',
  next: 'M20-56h-7v32h7zM-20-56v32L12-40z',
  play: 'M-12-59v38L20-40z',
  pause: 'M-16-57h11v34h-11zM5-57h11v34H5z',
} as const;

export function drawKey(pen: Pen, sign: keyof typeof KEY_SIGNS): void {
  const main = sign === 'play' || sign === 'pause';
  pen.fill(main ? AMBER.deep : STEEL.shade, SHAPES.key);
  pen.box(main ? AMBER.base : CREAM.light, -48, -80, 96, 72, [16, 16, 8, 8]);
  pen.fill(WOOD.deep, KEY_SIGNS[sign]);
  pen.line(WOOD.deep, 3, KEY_SIGNS[sign]);
}
