import { WEEKS, type Exam } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { glue, scrap } from './paper.ts';

/** Six weeks to a row puts both exams at the end of one, beside their names. */
const COLUMNS = 6;
const LEFT = 304;
const CELL = { y: 42, height: 28 } as const;
/** The room for the exams' names. A narrow calendar has none, and names an exam in its heading. */
const NAMES_WIDTH = 150;

/** A desk calendar. Past weeks are crossed off, and this one is ringed. */
export function paintCalendar(
  pen: Pen,
  week: number,
  words: Record<Exam | 'week', string>,
  isNarrow: boolean,
): void {
  const [cell, names] = isNarrow ? [32, 0] : [42, NAMES_WIDTH];
  const width = COLUMNS * cell + names + 10;
  glue(pen, PAPER.white, scrap(LEFT, 12, width, 89), 3);
  glue(pen, PAPER.berry, scrap(LEFT, 10, width, 29), 1);
  for (const x of [LEFT + 18, LEFT + width - 18]) {
    pen.oval(PAPER.bark, x, 22, 4.5);
    pen.line(PAPER.oat, 4, `M${x} 6V21`);
  }
  const heading = (isNarrow && WEEKS[week - 1]?.exam) || 'week';
  pen.write(PAPER.white, words[heading], LEFT + 5 + (COLUMNS * cell) / 2, 26, 24, (COLUMNS - 1.5) * cell);
  for (const [index, { exam }] of WEEKS.entries()) {
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    pen.at({ x: LEFT + 5 + cell * (column + 0.5), y: CELL.y + CELL.height * (row + 0.5) }, () => {
      const isNamed = exam && column === COLUMNS - 1 && !isNarrow;
      pen.box(exam ? PAPER.blush : PAPER.oat, 1 - cell / 2, -13, cell - 2 + (isNamed ? names : 0), 26, 2);
      if (isNamed) pen.write(PAPER.ink, words[exam], (cell + names) / 2, 1, 22, names - 12);
      if (index + 1 === week) {
        pen.oval(PAPER.gold, 0, 0, cell / 2, 15);
        pen.ring(PAPER.ink, 3, 0, 0, cell / 2, 15);
      }
      if (index + 1 < week) pen.line(PAPER.berry, 3, 'M-9-7Q2-2 9 7M10-7Q0 0-8 7');
      else pen.write(PAPER.ink, `${index + 1}`, 0, 1, 22);
    });
  }
}
