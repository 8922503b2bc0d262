import { WEEKS, type Exam } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { glue, scrap } from './paper.ts';

/** Six weeks to a row puts both exams at the end of one, beside their names. */
const COLUMNS = 6;
const CELL = { x: 324, y: 43, width: 42, height: 28 } as const;

/** A wall calendar. Past weeks are crossed off, and this one is ringed. */
export function paintCalendar(pen: Pen, week: number, words: Record<Exam | 'heading', string>): void {
  glue(pen, PAPER.white, scrap(314, 12, 388, 92), 4);
  glue(pen, PAPER.berry, scrap(314, 10, 388, 29), 1);
  for (const x of [340, 370, 400, 616, 646, 676]) {
    pen.oval(PAPER.bark, x, 22, 4.5);
    pen.line(PAPER.oat, 4, `M${x} 4V21`);
  }
  pen.write(PAPER.white, words.heading, 508, 26, 24, 190);
  for (const [index, { exam }] of WEEKS.entries()) {
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    pen.at({ x: CELL.x + CELL.width * (column + 0.5), y: CELL.y + CELL.height * (row + 0.5) }, () => {
      const isLast = exam && column === COLUMNS - 1;
      pen.box(exam ? PAPER.blush : PAPER.oat, -20, -13, isLast ? 157 : 40, 26, 2);
      if (isLast) pen.write(PAPER.ink, words[exam], 80, 1, 21, 104);
      if (index + 1 === week) {
        pen.oval(PAPER.gold, 0, 0, 20, 15);
        pen.ring(PAPER.ink, 3, 0, 0, 20, 15);
      }
      if (index + 1 < week) pen.line(PAPER.berry, 3, 'M-9-7Q2-2 9 7M10-7Q0 0-8 7');
      else pen.write(PAPER.ink, `${index + 1}`, 0, 1, 20);
    });
  }
}
