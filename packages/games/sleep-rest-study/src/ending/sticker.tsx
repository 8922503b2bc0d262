import type { Subject } from '@pocket-arcade/core/sleep-rest-study';
import { createPen, type Drawing } from '@pocket-arcade/stage';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { backing } from '../art/paper.ts';
import { book, partyHat, pillow } from '../art/things.ts';
import { PAPER } from '../palette.ts';

const PIXELS = 112;
const DRAWINGS: Record<Subject, Drawing> = { sleep: pillow, rest: partyHat, study: book };

/** What falls for a subject, stuck on a page. It holds pixels only while it is mounted. */
export function Sticker({ subject }: { subject: Subject }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element || !context) return undefined;
    element.width = element.height = PIXELS;
    const pen = createPen(context);
    pen.at({ x: PIXELS / 2, y: PIXELS / 2, angle: -0.12 }, () => {
      DRAWINGS[subject](backing(pen, PAPER.bark, 7));
      DRAWINGS[subject](backing(pen, PAPER.white, 4.5));
      DRAWINGS[subject](pen);
    });
    return () => {
      element.width = element.height = 0;
    };
  }, [subject]);
  return <canvas ref={canvas} className="sticker" aria-hidden />;
}
