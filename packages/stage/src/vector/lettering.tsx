import type { ReactElement } from 'react';

/** A title's own capitals. Each glyph is how far it moves the line on, and an SVG path. */
export interface Alphabet {
  height: number;
  glyphs: Record<string, readonly [advance: number, path: string]>;
}

/** Sets a line in capitals. It is null if the text has a character with no glyph. */
export function setLine(
  { glyphs }: Alphabet,
  text: string,
): { width: number; letters: { x: number; path: string }[] } | null {
  const letters = [];
  let width = 0;
  for (const character of text.toUpperCase().replaceAll(/\s/g, ' ')) {
    const glyph = glyphs[character];
    if (!glyph) return null;
    letters.push({ x: width, path: glyph[1] });
    width += glyph[0];
  }
  return { width, letters };
}

/** Makes a component that draws text in an alphabet or, if that lacks a character, in the theme's font. */
export function letteringIn(alphabet: Alphabet): (props: { text: string }) => ReactElement {
  return function Lettering({ text }) {
    const line = setLine(alphabet, text);
    return (
      <span className="lettering">
        {line && (
          <svg aria-hidden viewBox={`0 0 ${line.width} ${alphabet.height}`}>
            {line.letters.map(({ x, path }, place) => (
              <path key={place} d={path} transform={`translate(${x})`} />
            ))}
          </svg>
        )}
        <span className={line ? 'pa-hidden' : undefined}>{text}</span>
      </span>
    );
  };
}
