import type { Pen } from '@pocket-arcade/stage';
import { COLOURS, RAMPS } from '../palette.ts';

const ROUND = 'M13 1C13-14-8-16-13 0C-9 14 13 15 13 1';
/** As large as the square that the rules steer. */
const SQUARE = 'M12-8q0-4-4-4H-8q-4 0-4 4V8q0 4 4 4H8q4 0 4-4z';

export interface Fish {
  square: boolean;
  /** The phase of its fins. */
  stroke: number;
  /** Its eyes are shut, for a blink or for joy. */
  beaming: boolean;
  /** How bright its lantern is, from 0 to 1. */
  lantern: number;
}

/** The player, facing right. */
export function paintFish(pen: Pen, { square, stroke, beaming, lantern }: Fish): void {
  const { outline, shine } = COLOURS;
  const [shade, base, light] = RAMPS.gold;
  const body = square ? SQUARE : ROUND;
  const swing = Math.sin(stroke);

  function shape(ink: string, path: string): void {
    pen.line(outline, 1.5, path);
    pen.fill(ink, path);
  }

  function fin(x: number, y: number, scale: number, angle: number): void {
    pen.at({ x, y, scale, angle }, () => {
      shape(RAMPS.orange[1], 'M1 0Q-4-10-11-8Q-13-4-10 0Q-13 4-11 8Q-4 10 1 0');
      pen.line(RAMPS.orange[2], 0.7, 'M-4-2l-5-4M-4 0h-4M-4 2l-5 4');
    });
  }

  pen.glow(COLOURS.lantern, 6, -6, 42, 0.25 + 0.3 * lantern);
  fin(-11, 0, 1, 0.3 * swing);
  fin(-2, -8, 0.75, 0.9 + 0.1 * swing);
  const bulb = { x: 17, y: -16 + swing };
  const stalk = `M4-9C4-23 16-25 ${bulb.x} ${bulb.y}`;
  pen.line(outline, 2.6, stalk);
  pen.line(shade, 1.2, stalk);
  shape(shade, body);
  pen.within(body, () => {
    pen.oval(base, 3, -4, 16, 14);
    pen.oval(light, 5, 11, 11, 6);
    pen.line(shade, 1.3, 'M-8-4v.1M-5-7v.1M-4.5-3v.1');
  });
  fin(-3, 4, 0.5, -0.4 - 0.4 * swing);

  for (const [x, scale] of [
    [10.6, 0.8],
    [3.4, 1],
  ] as const) {
    pen.at({ x, y: -2.6, scale }, () => {
      if (beaming) return pen.line(outline, 1.2, 'M-2.6 1Q0-3.4 2.6 1');
      pen.oval(shine, 0, 0, 3.8, 4.3);
      pen.oval(outline, 0.7, 0, 2.6, 3.1);
      pen.oval(shine, 0, -1.2, 1);
    });
  }
  pen.oval(RAMPS.pink[1], 1.4, 3.4, 2, 1.2);
  pen.fill(outline, 'M5 3Q8 3.8 10.6 2.6Q10.4 7 7.8 7T5 3');
  pen.oval(RAMPS.red[1], 7.7, 5.9, 1.5, 0.9);

  pen.glow(COLOURS.lantern, bulb.x, bulb.y, 15, lantern);
  pen.oval(base, bulb.x, bulb.y, 3.2);
  pen.faint(lantern, () => pen.oval(shine, bulb.x, bulb.y, 2.6));
}
