import { FULL_BAR, type Bars } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { star } from './paper.ts';

export const BARS: readonly (keyof Bars)[] = ['health', 'joy'];

const TRACK = { x: 138, width: 156, height: 20 } as const;
const COLOURS = { health: PAPER.coral, joy: PAPER.amber } as const;

/** A heart for health and a sun for joy, about the origin. */
export function paintEmblem(pen: Pen, bar: keyof Bars): void {
  if (bar === 'health') return pen.fill(PAPER.coral, 'M0 12C-27-5-9-21 0-8C9-21 27-5 0 12z');
  pen.fill(PAPER.amber, star(0, 0, 15, 9, 0.66));
  pen.oval(PAPER.gold, 0, 0, 7.5);
}

interface Readings {
  levels: Bars;
  /** What is still to come from earlier catches. */
  pending: Bars;
  words: Record<keyof Bars, string>;
  time: number;
}

export function paintGauges(pen: Pen, { levels, pending, words, time }: Readings): void {
  const widthOf = (amount: number): number => (TRACK.width * amount) / FULL_BAR;
  for (const [index, bar] of BARS.entries()) {
    const level = levels[bar];
    const top = -TRACK.height / 2;
    const coming = Math.max(-level, Math.min(pending[bar], FULL_BAR - level));
    const throb = level < FULL_BAR / 4 ? 0.2 * Math.sin(time / 6) : 0;
    pen.at({ x: 0, y: 23 + 33 * index }, () => {
      pen.at({ x: 36, y: 0, scale: 1 + throb }, () => paintEmblem(pen, bar));
      pen.write(PAPER.ink, words[bar], 93, 1, 23, 72);
      pen.box(PAPER.ink, TRACK.x - 3, top - 3, TRACK.width + 6, TRACK.height + 6, 6);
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
