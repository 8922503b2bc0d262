import type { Point } from '@pocket-arcade/core';
import { useEffect, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { useShell } from './context.ts';

/** A hand whose fingertip is at the origin. */
const HANDS = {
  drawn:
    'M-4 4a4 4 0 0 1 8 0v10c1-4 7-4 8 1 2-4 7-3 7 2 3-3 7-1 7 3v9c0 8-4 13-11 13H8c-5 0-8-3-11-7l-9-12c-2-4 3-7 6-3l2 3z',
  pixel: 'M-3 0h6v12h9v3h6v3h6v18h-3v6H0v-3h-3v-3h-3v-6h-3v-3h-3v-6h6v3h3z',
};
const LESSON_MILLISECONDS = 1800;

// These are styled in place, so that a title without a lesson carries none of it.
const WORDS: CSSProperties = {
  position: 'absolute',
  display: 'flex',
  alignItems: 'center',
  gap: '.5em',
  width: 'max-content',
  maxWidth: '90%',
  padding: '.3em .8em',
  translate: '-50% -50%',
  borderRadius: 'var(--pa-radius)',
  background: 'var(--pa-lesson, var(--pa-background))',
};

export interface LessonProps {
  /** Where the finger lands, in the scene's units. Without it there are only the words. */
  from?: Point;
  /** Where it is dragged. Without it the finger taps. */
  to?: Point;
  /** The middle of the words. */
  at: Point;
  hand?: keyof typeof HANDS;
  children: ReactNode;
}

/** For a `Hud` or an `Overlay`: a hand that shows one gesture, over and over, with a few words or keys. */
export function Lesson({ from, to, at, hand = 'drawn', children }: LessonProps): ReactElement {
  const { width, height } = useShell().title.size;
  const finger = useRef<SVGSVGElement>(null);
  const place = ({ x, y }: Point): { left: string; top: string } => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
  });
  const { x: across = 0, y: down = 0 } =
    from && to ? { x: (to.x - from.x) / width, y: (to.y - from.y) / height } : {};
  const hasFinger = from !== undefined;

  useEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const translate = `${100 * across}cqw ${100 * down}cqh`;
    const motion = finger.current?.animate(
      [
        { opacity: 0, scale: 1.3, translate: '0 0' },
        { opacity: 1, scale: 1, translate: '0 0', offset: 0.2, easing: 'ease-in-out' },
        { opacity: 1, scale: 1, translate, offset: 0.8 },
        { opacity: 0, scale: 1.3, translate },
      ],
      { duration: LESSON_MILLISECONDS, delay: -0.2 * LESSON_MILLISECONDS, iterations: Infinity },
    );
    return () => motion?.cancel();
  }, [across, down, hasFinger]);

  return (
    <div className="pa-lesson" aria-hidden>
      {from && (
        <svg
          ref={finger}
          width={1}
          height={1}
          overflow="visible"
          style={{ position: 'absolute', ...place(from) }}
        >
          <circle
            r={13}
            fill="none"
            stroke="currentColor"
            strokeWidth={3}
            opacity={hand === 'drawn' ? 0.6 : 0}
          />
          <path
            d={HANDS[hand]}
            fill="var(--pa-hand, var(--pa-ink))"
            stroke="var(--pa-hand-line, var(--pa-background))"
            strokeWidth={5}
            strokeLinejoin={hand === 'drawn' ? 'round' : 'miter'}
            paintOrder="stroke"
          />
        </svg>
      )}
      <p style={{ ...WORDS, ...place(at) }}>{children}</p>
    </div>
  );
}
