import { FULL_BAR, type Bars } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { scrap, star, tear } from './paper.ts';

export const BARS: readonly (keyof Bars)[] = ['health', 'joy'];

const TRACK = { x: 138, width: 138, height: 18 } as const;
export const ROW = { y: 38, height: 35 } as const;
const COLOURS = { health: PAPER.coral, joy: PAPER.amber } as const;

/** A heart for health and a sun for joy, about the origin. */
export function paintEmblem(pen: Pen, bar: keyof Bars): void {
  if (bar === 'health') return pen.fill(PAPER.coral, 'M0 12C-27-5-9-21 0-8C9-21 27-5 0 12z');
  pen.fill(PAPER.amber, star(0, 0, 15, 9, 0.66));
  pen.oval(PAPER.gold, 0, 0, 7.5);
}

/** The note that the bars are written on. */
export function paintNote(pen: Pen, words: Record<keyof Bars, string>, font: string): void {
  const { context } = pen;
  tear(pen, PAPER.cream, scrap(14, 12, 280, 84), 4);
  pen.faint(0.8, () => pen.fill(PAPER.teal, scrap(170, 4, 66, 14)));
  context.font = `600 22px ${font}`;
  context.fillStyle = PAPER.ink;
  for (const [index, bar] of BARS.entries())
    context.fillText(words[bar], 60, ROW.y + ROW.height * index + 8, 70);
}

interface Readings {
  levels: Bars;
  /** What is still to come from earlier catches. */
  pending: Bars;
  time: number;
}

export function paintGauges(pen: Pen, { levels, pending, time }: Readings): void {
  const widthOf = (amount: number): number => (TRACK.width * amount) / FULL_BAR;
  for (const [index, bar] of BARS.entries()) {
    const level = levels[bar];
    const top = -TRACK.height / 2;
    const coming = Math.max(-level, Math.min(pending[bar], FULL_BAR - level));
    const throb = level < FULL_BAR / 4 ? 0.2 * Math.sin(time / 6) : 0;
    pen.at({ x: 0, y: ROW.y + ROW.height * index }, () => {
      pen.at({ x: 40, y: 0, scale: 1 + throb }, () => paintEmblem(pen, bar));
      pen.box(PAPER.ink, TRACK.x - 3, top - 3, TRACK.width + 6, TRACK.height + 6, 7);
      pen.box(COLOURS[bar], TRACK.x, top, widthOf(level), TRACK.height, 3);
      pen.faint(0.55, () =>
        pen.box(
          coming < 0 ? PAPER.ink : PAPER.mint,
          TRACK.x + widthOf(level),
          top,
          widthOf(coming),
          TRACK.height,
        ),
      );
      if (bar === 'health')
        pen.line(PAPER.cream, 2.5, `M${TRACK.x + TRACK.width / 2} ${top}v${TRACK.height}`);
    });
  }
}
