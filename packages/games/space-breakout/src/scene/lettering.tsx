import type { ReactElement } from 'react';
import { LETTER_HEIGHT, setLine } from '../art/letters.ts';

/** A line of cut-paper capitals, 1 em tall. Text that needs other characters is set in the theme's font. */
export function Lettering({ text }: { text: string }): ReactElement {
  const line = setLine(text);
  if (!line)
    return (
      <b className="lettering">
        <small>{text}</small>
      </b>
    );
  return (
    <b className="lettering">
      <svg aria-hidden viewBox={`0 0 ${line.width} ${LETTER_HEIGHT}`}>
        {line.letters.map(({ x, path }) => (
          <path key={x} d={path} transform={`translate(${x})`} />
        ))}
      </svg>
      <span className="pa-hidden">{text}</span>
    </b>
  );
}
