import { WEEKS, type Exam } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { scrap } from './paper.ts';

const LEFT = 326;
const FOOT = 52;
const WEEK_WIDTH = 33;
const HEIGHT_A_PACE = 20;

/** Each week stands as tall as its pace, so the exams are seen coming. Those that are over are pale. */
export function paintCalendar(pen: Pen, week: number, words: Record<Exam | 'heading', string>): void {
  pen.write(PAPER.ink, words.heading, LEFT + 54, 18, 27, 112);
  for (const [index, { pace, exam }] of WEEKS.entries()) {
    const [x, height] = [LEFT + WEEK_WIDTH * index, HEIGHT_A_PACE * pace - 10];
    const column = scrap(x, FOOT - height, WEEK_WIDTH - 4, height);
    const isNow = index + 1 === week;
    if (isNow) pen.line(PAPER.ink, 5, column);
    const [ahead, over] = exam ? [PAPER.coral, PAPER.blush] : [PAPER.haze, PAPER.oat];
    pen.fill(isNow ? PAPER.gold : index < week ? over : ahead, column);
    if (exam && WEEKS[index - 1]?.exam === exam)
      pen.write(PAPER.berry, words[exam], x - 2, FOOT + 15, 24, 140);
  }
}
