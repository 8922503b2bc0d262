// From text as it was typed to the drawings of its characters.
import type { Cell } from '../../grid/grid.ts';
import { LETTERS, MARKS_ABOVE, MARKS_BELOW, STAND_INS } from './typeface.ts';

const MOST_SPELLED_CHARACTERS = 60;
const MOST_SPELLED_LINES = 6;
/** Text with more code units than this is too long whatever they are, and is not looked at. */
const LONGEST_READ = 4096;
/** Vietnamese needs two. */
const MOST_MARKS = 2;
const CAPITAL_DOTS = 7;

/** The dots of a character, from the top left of a capital. An accent's lie above that, or below the foot. */
export interface Glyph {
  character: string;
  width: number;
  dots: Cell[];
}

export interface Spelling {
  /** The text on one line. */
  name: string;
  /** The glyphs of each word of each line. */
  lines: Glyph[][][];
}

function drawingOf(strips: typeof LETTERS, character: string): string[] | undefined {
  const [characters, drawings] = strips.find(([each]) => each.includes(character)) ?? [];
  return drawings
    ?.split('\n')
    .map((row) => row.trim().split(/ +/)[characters?.indexOf(character) ?? 0] ?? '');
}

/** Null if the typeface lacks the letter, or one of its marks. */
function glyphOf([character = '', ...marks]: string): Glyph | null {
  const letter = drawingOf(LETTERS, character);
  if (!letter || marks.length > MOST_MARKS) return null;
  const parts = [{ rows: letter, top: 0 }];
  let [top, foot] = [0, CAPITAL_DOTS];
  for (const mark of marks) {
    const [above, below] = [drawingOf(MARKS_ABOVE, mark), drawingOf(MARKS_BELOW, mark)];
    if (above) {
      top -= above.length;
      parts.push({ rows: above, top });
    } else if (below) {
      parts.push({ rows: below, top: foot });
      foot += below.length;
    } else return null;
  }
  const width = Math.max(...parts.map(({ rows }) => rows[0]?.length ?? 0));
  const dots = parts.flatMap((part) =>
    part.rows.flatMap((row, y) => {
      const left = Math.floor((width - row.length) / 2);
      return Array.from(row.matchAll(/#/g), ({ index }): Cell => [left + index, part.top + y]);
    }),
  );
  return { character, width, dots };
}

/** Each character with its accents. */
function charactersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

/** One character may take several glyphs, as ß and … do. */
function glyphsOf(typed: string): Glyph[] {
  return charactersOf(typed.normalize('NFKD').toUpperCase()).map((character) => {
    const glyph = glyphOf(character);
    if (glyph) return glyph;
    const code = (typed.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    const shown = /^\p{C}/u.test(typed) ? `the character U+${code}` : `"${typed}"`;
    throw new Error(
      `A maze cannot spell ${shown}. It has Latin letters with their accents, digits, common punctuation and ♥.`,
    );
  });
}

/** Throws a sentence for text that is blank or too long, or has a character that the typeface lacks. */
export function spell(text: string): Spelling {
  const tooLong = `The text is too long: a maze spells up to ${MOST_SPELLED_CHARACTERS} characters.`;
  if (text.length > LONGEST_READ) throw new Error(tooLong);
  const lines = text
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize()
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => line.trim().replaceAll(/\s+/g, ' '))
    .filter(Boolean);
  const name = lines.join(' ');
  if (!name) throw new Error('The text is blank, so there is nothing to spell.');
  if (charactersOf(name).length > MOST_SPELLED_CHARACTERS) throw new Error(tooLong);
  if (lines.length > MOST_SPELLED_LINES)
    throw new Error(`The text has ${lines.length} lines, and a maze spells up to ${MOST_SPELLED_LINES}.`);
  const drawnLines = lines.map((line) =>
    STAND_INS.reduce((so, [typed, drawn]) => so.replace(typed, drawn), line),
  );
  return {
    name,
    lines: drawnLines.map((line) => line.split(' ').map((word) => charactersOf(word).flatMap(glyphsOf))),
  };
}
