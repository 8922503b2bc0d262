import type { Pen } from '@pocket-arcade/stage';
import { ASLEEP, INKS } from '../palette.ts';
import { cut, type Species } from './corals.ts';

const ARMS = [
  'M2-24C12-16 17-22 15-31C13-41 25-44 26-36C26-32 21-31 21-34C23-34 24-35 23-37C21-40 17-37 19-31C23-17 12-9 1-17',
  'M0-22C4-12 12-14 19-13C28-11 27 0 20-1C17-2 17-6 20-6C19-3 23-3 23-6C22-12 4-3-3-17',
];

export const octopus: Species = (pen, [ground, pattern], _, awake) => {
  for (const stretch of [-1, 1]) {
    pen.at({ x: 0, y: 0, stretch }, () => {
      for (const arm of ARMS) {
        cut(pen, ground, arm, () => {
          pen.context.setLineDash([0, 2.2]);
          pen.line(pattern, 1.5, arm);
        });
      }
    });
  }
  cut(pen, ground, 'M-5-18Q-10-22-8-29C-19-54 19-54 8-29Q10-22 5-18', () => {
    for (let spot = 1; spot < 26; spot++)
      pen.oval(
        pattern,
        1.9 * spot ** 0.5 * Math.cos(2.4 * spot),
        1.5 * spot ** 0.5 * Math.sin(2.4 * spot) - 41,
        0.9 - spot / 50,
      );
  });
  for (const x of [-4, 4]) {
    pen.oval(awake ? INKS.cream : ground, x, -26, 2.8);
    pen.line(INKS.indigo, awake ? 2.8 : 0.8, awake ? `M${x - 0.7} -26v.1` : `M${x - 2} -26q2 2.4 4 0`);
  }
};

/** One of a shoal, facing right. */
export function paintMinnow(pen: Pen, ink: string): void {
  pen.fill(ink, 'M8 0Q2-5-5 0l-4-3l1 3l-1 3l4-3Q2 5 8 0');
  pen.oval(INKS.indigo, 4.6, -0.3, 0.6);
}

const WHALE =
  'M-70 0C-72-30-30-36 4-24C30-14 50 0 66-16Q58-28 62-36Q72-34 75-26Q84-32 94-28Q90-16 76-12C66 20 10 30-30 26Q-68 22-70 0';

/** Far off, and facing left. */
export function paintWhale(pen: Pen, awake: boolean, seconds: number): void {
  const [ground, pattern] = ASLEEP.blue;
  cut(pen, ground, WHALE, () => {
    pen.fill(pattern, 'M-72 4Q-50 14-32 8Q0 22 70-2V30H-72');
    for (let y = 7; y < 22; y += 3) pen.line(ground, 0.7, `M-72 ${y}q22 10 40 4q32 12 102-12`);
    for (let spot = 0; spot < 36; spot++)
      pen.oval(pattern, 2.6 * spot - 48, -24 + spot ** 2 / 90 + 4.5 * (spot % 3), 1.3 - 0.35 * (spot % 3));
  });
  pen.line(INKS.foam, 1, `M-45-2q5 5 10 0${awake ? 'q-5-6-10 0m5-1v1' : 'm-5 3v2m-3-3l-1 2m7-2l1 2'}`);
  pen.at({ x: -14, y: 12, angle: 0.15 * Math.sin(seconds) }, () =>
    pen.fill(ground, 'M-6-3Q0 24 26 26Q16 10 8-2'),
  );
}
