import type { ReactElement } from 'react';
import { STROKE, letter } from '../art/letters.ts';

/** Text in the game's own capitals or, if it has a character that they lack, in the theme's font. */
export function Lettering({ text }: { text: string }): ReactElement {
  const line = letter(text);
  if (!line) return <span>{text}</span>;
  return (
    <>
      <svg className="lettering" viewBox={`0 -2 ${line.width} 14`} aria-hidden>
        <path d={line.path} strokeWidth={STROKE} />
      </svg>
      <span className="pa-hidden">{text}</span>
    </>
  );
}
