import { Pixels } from '@pocket-arcade/adventure';
import type { CSSProperties, ReactElement } from 'react';
import { LINE_DOTS, canLetter, lettered } from '../art/lettering.ts';

const LONGEST_WORDS = 64;
/** A longer word is broken, as is one at a hyphen or in a script without spaces. */
const PIECE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,6}|[^\s-]{1,20}-?|-/gu;
const SPACE_DOTS = 3;
/** About how wide a letter of type is, in the lettering's dots. One of a script without spaces is wider. */
const TYPE_DOTS = { narrow: 8, wide: 11 };

/** How wide some words are at the least, in at most so many lines. */
function widthIn(lines: number, widths: readonly number[]): number {
  for (let limit = Math.max(...widths, 1); ; limit += SPACE_DOTS) {
    let [used, filled] = [1, -SPACE_DOTS];
    for (const width of widths) {
      filled += SPACE_DOTS + width;
      if (filled > limit) [used, filled] = [used + 1, width];
    }
    if (used <= lines) return limit + 2;
  }
}

/** Words in the town's own capitals, or in type where it lacks a letter, as large as `--across` and `--down` allow. */
export function Signwriting({ words }: { words: string }): ReactElement {
  const letters = Array.from(words);
  const shown = letters.length > LONGEST_WORDS ? `${letters.slice(0, LONGEST_WORDS).join('')}...` : words;
  const pieces = shown.match(PIECE) ?? [];
  const sprites = pieces.every(canLetter) ? pieces.map((piece) => lettered(piece)) : [];
  const typed = (piece: string): number =>
    piece.length * TYPE_DOTS[/[\u3000-\u9FFF]/.test(piece) ? 'wide' : 'narrow'];
  const widths = pieces.map((piece, place) => sprites[place]?.width ?? typed(piece));
  const fits = [1, 2, 3, 4].map(
    (lines) => `min(var(--across) / ${widthIn(lines, widths)}, var(--down) / ${lines * (LINE_DOTS - 2)})`,
  );
  const fit: CSSProperties & { '--letter': string } = {
    '--letter': `min(var(--largest), max(${fits.join()}))`,
  };

  return (
    <p className="signwriting" style={fit} dir="auto">
      <span className={sprites.length > 0 ? 'pa-hidden' : 'typed'}>{shown}</span>
      {sprites.map((sprite, place) => (
        <span key={place} style={{ width: `calc(${sprite.width} * var(--letter))` }}>
          <Pixels sprite={sprite} />
        </span>
      ))}
    </p>
  );
}
