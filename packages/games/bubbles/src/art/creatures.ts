import { TURN } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { COLOURS, RAMPS, type Ramp } from '../palette.ts';
import { fanOut, type Species } from './corals.ts';

function mirror(pen: Pen, draw: () => void): void {
  for (const stretch of [-1, 1]) pen.at({ x: 0, y: 0, stretch }, draw);
}

function paintFace(pen: Pen, y: number, scale: number, awake: boolean): void {
  const { outline, shine } = COLOURS;
  pen.at({ x: 0, y, scale }, () => {
    for (const x of [-5, 5]) {
      if (awake) {
        pen.oval(outline, x, 0, 2, 2.4);
        pen.oval(shine, x - 0.6, -0.9, 0.8);
        pen.oval(RAMPS.pink[2], 1.6 * x, 3.2, 1.8, 1.1);
      } else pen.line(outline, 1.2, `M${x - 2} 0q2 2.4 4 0`);
    }
    pen.fill(outline, awake ? 'M-2.2 2a2.2 2.6 0 0 0 4.4 0' : 'M-1 3a1 1 0 1 0 0-.1');
  });
}

export const octopus: Species = (pen, [shade, base, light], _, awake) => {
  mirror(pen, () => {
    pen.line(shade, 4, awake ? 'M6-9Q19-6 19-17t5-8' : 'M6-8Q18-8 22-2');
    pen.line(base, 4.4, 'M7-8Q11 3 19 1q4-2 1-5M3-8Q2 2 7 4');
  });
  pen.oval(base, 0, -19, 14, 14.5);
  pen.line(light, 2, 'M-9-26q2-3 5-4m4 0h.1');
  paintFace(pen, -16, 1.1, awake);
};

export const starfish: Species = (pen, [shade, base, light], _, awake) => {
  pen.at({ x: 0, y: -11, angle: 0.2 }, () => {
    fanOut(pen, 5, TURN / 5, () => pen.line(shade, 1.6, 'M-7-2Q0-30 7-2'));
    fanOut(pen, 5, TURN / 5, () => {
      pen.fill(base, 'M0 2L-7-2Q0-30 7-2');
      pen.line(light, 1.3, 'M0-12.5v.1m0 3v.1');
    });
    paintFace(pen, -1, 0.62, awake);
  });
};

export const crab: Species = (pen, [shade, base, light], _, awake) => {
  mirror(pen, () => {
    pen.line(shade, 2, 'M8-7q8 0 9 7M7-5q5 1 5 6M9-10q7-1 8-5');
    pen.at({ x: 17, y: -14, angle: awake ? 0.2 : 2 }, () =>
      pen.fill(base, 'M0 1C-8-1-6-10-2-11L0-5L3-11C7-8 7 0 0 1'),
    );
  });
  pen.oval(shade, 0, -9, 13, 8.5);
  pen.oval(base, 0, -10.5, 12.5, 7.5);
  pen.line(light, 1.4, 'M-7-15q3-2 6-1.6');
  paintFace(pen, -11, 0.85, awake);
};

/** One of a shoal, facing right. */
export function paintMinnow(pen: Pen, [shade, base, light]: Ramp): void {
  pen.fill(shade, 'M-3 0l-5-4q1 4 0 8');
  pen.fill(base, 'M7 0Q2-8-5 0Q2 8 7 0');
  pen.line(light, 1.3, 'M.6-3q1.4 3 0 6');
  pen.oval(COLOURS.outline, 4, -0.6, 0.8);
}

const WHALE =
  'M-70 0C-72-30-30-36 4-24C30-14 50 0 66-16Q58-28 62-36Q72-34 75-26Q84-32 94-28Q90-16 76-12C66 20 10 30-30 26Q-68 22-70 0';

/** Far off, and facing left.  */
export function paintWhale(pen: Pen, awake: boolean, seconds: number): void {
  const [shade, base, light] = RAMPS.blue;
  pen.fill(base, WHALE);
  pen.within(WHALE, () => {
    pen.fill(light, 'M-72 4Q-50 14-32 8Q0 24 50 12V30H-72');
    pen.line(base, 0.8, 'M-66 12Q-40 22-8 20M-58 18Q-40 25-14 24');
  });
  pen.line(light, 2.4, 'M-40-21h.1M-32-23h.1M-33-17h.1M-24-20h.1');
  pen.line(shade, 1.4, `M-69 5Q-50 14-33 7${awake ? '' : 'M-44-4q4 5 8 0'}`);
  if (awake) pen.oval(shade, -40, -3, 2.6, 3);
  pen.at({ x: -14, y: 12, angle: 0.15 * Math.sin(seconds) }, () =>
    pen.fill(shade, 'M-6 0Q0 22 20 22Q18 8 8 0'),
  );
}
