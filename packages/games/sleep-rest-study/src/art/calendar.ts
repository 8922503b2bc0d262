import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { cut, scrap } from './paper.ts';

/** A leaf of a tear-off calendar, with its corner on the origin. Its binding names the exam, if there is one. */
export function paintCalendar(pen: Pen, week: string, exam: string | undefined): void {
  const binding = exam ? 28 : 18;
  cut(pen, PAPER.cream, scrap(0, 0, 172, 70), 3);
  pen.fill(PAPER.berry, scrap(0, 0, 172, binding));
  for (const x of [16, 156]) pen.line(PAPER.oat, 4, `M${x}-4V9`);
  if (exam) pen.write(PAPER.white, exam, 86, 15, 22, 124);
  pen.write(PAPER.ink, week, 86, 37 + binding / 2, 30, 156);
}

/** The sticky note that the score is kept on, with its corner on the origin. */
export function paintTally(pen: Pen, name: string, score: number): void {
  cut(pen, PAPER.gold, scrap(0, 0, 96, 70), 3);
  pen.write(PAPER.ink, name, 48, 16, 22, 86);
  pen.write(PAPER.ink, `${score}`, 48, 48, 44, 86);
}
