import type { Point } from '@pocket-arcade/core';
import { WEEKS, type Exam } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { cut, scrap } from './paper.ts';

const SHEET = { x: 588, y: 138, width: 224, height: 212 } as const;
const CELL = { width: 52, height: 52, columns: 4 } as const;

function cornerOf(index: number): Point {
  return {
    x: SHEET.x + 8 + CELL.width * (index % CELL.columns),
    y: SHEET.y + 49 + CELL.height * Math.floor(index / CELL.columns),
  };
}

/** The weeks before `week` are crossed off, and that one is ringed. */
export function paintCalendar(pen: Pen, week: number, words: Record<Exam | 'heading', string>): void {
  const { x, y, width, height } = SHEET;
  pen.line(PAPER.mist, 2, `M${x + 70} ${y + 2}l42-22 42 22`);
  pen.oval(PAPER.gold, x + 112, y - 20, 5);
  cut(pen, PAPER.mist, scrap(x + 3, y + 6, width, height), 6);
  cut(pen, PAPER.haze, scrap(x, y, width, height), 2);
  cut(pen, PAPER.indigo, scrap(x, y, width, 42), 2);
  pen.write(PAPER.cream, words.heading, x + width / 2, y + 23, 26, width - 20);
  for (const [index, { exam }] of WEEKS.entries()) {
    pen.at(cornerOf(index), () => {
      pen.fill(exam ? PAPER.blush : index + 1 === week ? PAPER.cream : PAPER.mist, scrap(2, 2, 48, 48));
      pen.write(PAPER.indigo, String(index + 1), 26, exam ? 18 : 27, 21);
      if (index + 1 < week)
        pen.faint(0.75, () =>
          pen.line(PAPER.plum, 3.5, exam ? 'M14 8L38 28M37 7L15 29' : 'M12 13L41 40M39 11L13 41'),
        );
    });
  }
  for (const [index, { exam }] of WEEKS.entries()) {
    const corner = cornerOf(index);
    if (index + 1 === week)
      pen.ring(PAPER.berry, 3.5, corner.x + 26, corner.y + (exam ? 17 : 26), 20, exam ? 15 : 19);
    if (!exam || WEEKS[index - 1]?.exam !== exam) continue;
    cut(pen, PAPER.berry, scrap(corner.x - CELL.width + 1, corner.y + 31, 102, 20), 2);
    pen.write(PAPER.cream, words[exam], corner.x, corner.y + 42, 18, 94);
  }
}
