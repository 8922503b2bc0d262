import { FULL_BAR, type Bars } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { star } from './paper.ts';

export const BARS: readonly (keyof Bars)[] = ['health', 'joy'];

/** The meters lie side by side. Each has its emblem on the left, and its name above its track. */
export const METER = { emblem: { x: 42, y: 68 }, nameY: 46 } as const;
const TRACK = { x: 76, y: 66, height: 26, gap: 12 } as const;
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
  names: Record<keyof Bars, string>;
  /** From one meter to the next. */
  pitch: number;
  font: string;
  time: number;
}

export function paintGauges(pen: Pen, { levels, pending, names, pitch, font, time }: Readings): void {
  const { context } = pen;
  const { x, y, height, gap } = TRACK;
  const width = pitch - x - gap;
  const widthOf = (amount: number): number => (width * amount) / FULL_BAR;
  for (const [index, bar] of BARS.entries()) {
    const level = levels[bar];
    const coming = Math.max(-level, Math.min(pending[bar], FULL_BAR - level));
    const throb = level < FULL_BAR / 4 ? 0.3 * Math.sin(time / 6) : 0;
    pen.at({ x: pitch * index, y: 0 }, () => {
      pen.at({ ...METER.emblem, scale: 1.7 + throb }, () => paintEmblem(pen, bar));
      Object.assign(context, { font: `600 28px ${font}`, textAlign: 'left', textBaseline: 'middle' });
      context.fillStyle = PAPER.cream;
      context.fillText(names[bar], x - 2, METER.nameY, width - 76);
      pen.box(PAPER.cream, x - 4, y - 4, width + 8, height + 8, 10);
      pen.box(PAPER.ink, x, y, width, height, 6);
      pen.box(COLOURS[bar], x, y, widthOf(level), height, 6);
      pen.faint(0.55, () =>
        pen.box(coming < 0 ? PAPER.ink : PAPER.mint, x + widthOf(level), y, widthOf(coming), height),
      );
      if (bar === 'health') pen.line(PAPER.cream, 2.5, `M${x + width / 2} ${y}v${height}`);
    });
  }
}
