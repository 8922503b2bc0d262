import type { Pen } from '@pocket-arcade/stage';
import { cut } from '../art/corals.ts';
import { INKS, type Blocks } from '../palette.ts';

/** How far a ribbon's tails reach past its face. */
export const TAIL = 13;

/** A ribbon about the origin, with its forked tails folded behind it. */
export function paintRibbon(pen: Pen, [ground, pattern]: Blocks, width: number, height: number): void {
  const [x, y] = [width / 2, height / 2];
  for (const stretch of [-1, 1]) {
    pen.at({ x: 0, y: 0, stretch }, () => {
      cut(pen, pattern, `M${x - 8} ${4 - y}q12-2 ${8 + TAIL} 1l-6 ${y}l5 ${y}q-10-3 ${-7 - TAIL}-1z`);
      pen.fill(INKS.indigo, `M${x} ${y}l-8 4v-6z`);
    });
  }
  const edge = (level: number): string => `M${-x} ${level}q${x}-3 ${width} 0`;
  cut(pen, ground, `${edge(-y)}v${height}q${-x}-3 ${-width} 0z`, () => {
    for (const level of [1.6 - y, y - 1.6]) pen.line(pattern, 0.5, edge(level));
  });
}
