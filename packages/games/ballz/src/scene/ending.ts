import { easeOut, type Pen } from '@pocket-arcade/stage';
import { paintBlock } from '../art/block.ts';
import { paintText } from '../art/letters.ts';
import { CREAM, RED } from '../palette.ts';
import { MIDDLE, type Scenery } from './scenery.ts';
import { TROUPE, paintShow } from './show.ts';

/** The ten digits, side by side, as blocks are stacked to make them. */
const DIGITS = [
  '### ##  ### ### # # ### ### ### ### ###',
  '# #  #    #   # # # #   #     # # # # #',
  '# #  #  ###  ## ### ### ###   # ### ###',
  '# #  #  #     #   #   # # #   # # #   #',
  '### ### ### ###   # ### ###   # ### ###',
];

/** The rows of a number, with a # for each block. */
export function stackOf(score: number): string[] {
  const starts = Array.from(String(score), (digit) => 4 * Number(digit));
  return DIGITS.map((row) => starts.map((start) => row.slice(start, start + 3)).join(' '));
}

/** Blocks fall into the shape of the score, on a plank that the seal balances. `age` is in ticks. */
export function paintEnding(
  pen: Pen,

  scenery: Scenery,
  time: number,
  score: number,
  label: string,
  age: number,
): void {
  const rows = stackOf(score);
  const columns = 4 * String(score).length - 1;
  const cell = Math.min(49, 390 / columns);
  paintShow(pen, scenery, time, 'glad', () =>
    pen.at({ x: MIDDLE, y: 440, angle: 0.015 * Math.sin(time / 22) }, () => {
      pen.line(CREAM, 28, 'M-184 8h368');
      paintText(pen, RED, label, 0, 8, 15);
      for (const [row, marks] of rows.entries()) {
        for (const [column, mark] of Array.from(marks).entries()) {
          const landed = easeOut((age - 7 * (4 - row) - column) / 16);
          if (mark !== '#' || landed === 0) continue;
          const place = {
            x: (column + 0.5 - columns / 2) * cell,
            y: (row - 4.5) * cell - 6 - 120 * (1 - landed),
          };
          const who = 5 * row + column;
          const strength = TROUPE[Math.floor(column / 4) % TROUPE.length] ?? 1;
          const mood = who % 3 ? 'glad' : 'awake';
          pen.at({ ...place, scale: (landed * cell) / 55 }, () =>
            paintBlock(pen, { strength, who, mood, gaze: who }),
          );
        }
      }
    }),
  );
}
