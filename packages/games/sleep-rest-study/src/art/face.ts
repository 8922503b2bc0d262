import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { cut, rosette } from './paper.ts';

export const EXPRESSIONS = ['glad', 'hurt', 'shut'] as const;

export interface Face {
  /** From 0, wide awake, to 1, worn out. */
  slump: number;
  /** From 0, happy, to 1, wretched. */
  gloom: number;
  /** A look that passes, over the mood that lasts. */
  expression: (typeof EXPRESSIONS)[number] | null;
  /** Where she is looking, from -1 on the left to 1 on the right. */
  gaze: number;
}

const HEAD = 'M-52-8C-52-58 52-58 52-8C54 30 28 46 0 46C-28 46-54 30-52-8z';
const SHUT_EYES = { glad: 'M-9 4Q0-9 9 4', hurt: 'M8-6L-6 0L8 6', shut: 'M-9 0Q0 8 9 0' };

/** Draws the eye on the right of the picture, which `side` mirrors. */
function paintEye(pen: Pen, { slump, gloom, expression, gaze }: Face, side: number): void {
  pen.faint(0.3, () => pen.oval(PAPER.cream, 0, 0, 18));
  pen.faint(slump - 0.45, () => pen.line(PAPER.sheen, 4, 'M-8 10Q0 15 8 10'));
  if (expression) {
    pen.line(PAPER.hair, 3.4, SHUT_EYES[expression]);
  } else {
    const x = 4 * gaze * side - 1;
    const lid = -11 + 11 * slump;
    pen.within(`M-15 ${lid}h30v30h-30z`, () => {
      pen.oval(PAPER.hair, x, -1, 7, 9);
      pen.oval(PAPER.white, x - 2 * side, -4.5, 2.7);
    });
    pen.line(PAPER.hair, 2.4, slump > 0.2 ? `M-11 ${lid}H11` : `M${x + 5} -5l5-3`);
  }
  pen.ring(PAPER.berry, 2.6, 0, 0, 18);
  pen.line(PAPER.hair, 3, `M-7 ${-24 - 5 * gloom}Q0 ${-28 + 4 * gloom} 8 ${-24 + 3 * gloom}`);
}

function paintMouth(pen: Pen, { slump, gloom, expression }: Face): void {
  if (expression === 'hurt') return pen.line(PAPER.hair, 3, 'M-11 32l5-4 6 4 6-4 5 4');
  if (expression === 'glad' || Math.max(gloom, slump) < 0.15) {
    pen.fill(PAPER.hair, 'M-10 25Q0 27 10 24Q9 37 0 37Q-9 37-10 25z');
    return pen.oval(PAPER.coral, 0, 34, 5, 3);
  }
  if (slump > 0.65 && slump > gloom) return pen.oval(PAPER.hair, 0, 32, 5.5, 7);
  pen.line(PAPER.hair, 3.2, `M-10 ${27 + 7 * gloom}Q0 ${38 - 16 * gloom} 10 ${27 + 7 * gloom}`);
}

/** Draws her head about its middle. Her bun slips and her hair frays as she tires. */
export function paintHead(pen: Pen, face: Face): void {
  const { slump, gloom, gaze } = face;
  pen.at({ x: 0, y: -8, angle: 0.6 * slump - 0.12 }, () => {
    pen.line(PAPER.gold, 6, 'M-32-56L32-80');
    pen.fill(PAPER.blush, 'M29-82L37-85L39-79L31-76z');
    pen.fill(PAPER.hair, rosette(0, -67, 22, 8, 18));
    pen.line(PAPER.sheen, 3, 'M-11-68Q-8-77 2-77');
  });
  pen.fill(PAPER.hair, rosette(0, -14, 60, 13, 45));
  if (slump > 0.45)
    pen.line(PAPER.hair, 3, 'M-44-42q-14-4-14-16M-56-22q-12 2-17-8M-22-56q-6-10 2-17M57-18q12-2 15 8');
  for (const side of [-1, 1]) {
    pen.oval(PAPER.skinShade, 53 * side, 8, 8, 10);
    pen.oval(PAPER.gold, 55 * side, 20, 4);
  }
  pen.fill(PAPER.skin, HEAD);
  pen.within(HEAD, () =>
    pen.at({ x: 5 * gaze, y: 3 * slump }, () => {
      for (const side of [-1, 1]) {
        pen.faint(0.5 - gloom / 2, () => pen.oval(PAPER.coral, 33 * side, 26, 10, 7));
        pen.at({ x: 23 * side, y: 3, stretch: side }, () => paintEye(pen, face, side));
      }
      pen.line(PAPER.berry, 3, 'M-5 1Q0-2 5 1');
      pen.line(PAPER.skinShade, 3, 'M-3 17Q0 20 3 17');
      paintMouth(pen, face);
    }),
  );
  cut(pen, PAPER.hair, 'M-55 0C-62-72 62-72 55 0Q46-26 16-38Q6-28-14-28L-10-34Q-44-28-55 0z', 2.5);
  pen.line(PAPER.sheen, 3.5, 'M-40-36Q-28-50-10-51');
}
