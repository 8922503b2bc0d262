import { MOST_CELLS_A_SIDE } from '@pocket-arcade/core';
import JSON5 from 'json5';
import { tooManyCells } from './limits.ts';
import { LevelError, messageOf } from './refusal.ts';

const ENCODINGS_BY_MARK: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(ENCODINGS_BY_MARK[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes);
  } catch {
    throw new LevelError('The file is not UTF-8 text. If it is a level, save it as UTF-8.');
  }
}

/** A file's text, with plain line ends, and without a byte order mark or the fences of a Markdown paste. */
export function toText(content: Uint8Array | string): string {
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decode(content);
  if (text.includes('\0'))
    throw new LevelError(
      `line ${lineAt(text, text.indexOf('\0'))}: This is binary data, and not UTF-8 text.`,
    );
  if (text.trim() === '') throw new LevelError('The file is empty.');
  const plain = text.replaceAll(/\r\n?/g, '\n');
  // Inside XML, such a line is part of someone's message.
  return plain.startsWith('<') ? plain : plain.replaceAll(/^```\w*$/gm, '');
}

export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

export interface Line {
  /** Counted from 1, as an editor does. */
  number: number;
  text: string;
}

/** Room for the tallest grid with an empty line after each row, and a title. */
const MOST_GRID_LINES = 4 * MOST_CELLS_A_SIDE;

export function gridLines(text: string): Line[] {
  const lines = text.split('\n', MOST_GRID_LINES + 1);
  if (lines.length > MOST_GRID_LINES) throw tooManyCells(`A file of more than ${MOST_GRID_LINES} lines`);
  return lines.map((line, index) => ({ number: index + 1, text: line }));
}

/** Parses JSON as people write it, with comments and trailing commas. Nothing is ever evaluated. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The lenient parser is slower, but it also knows where a mistake is.
    try {
      return JSON5.parse(text);
    } catch (thrown) {
      const [, cause, line, column] = /^JSON5: (.*) at (\d+):(\d+)$/s.exec(messageOf(thrown)) ?? [];
      const why =
        cause === 'invalid end of input'
          ? 'The file ends too soon, so it may have been cut short'
          : `There is an ${cause}`;
      throw new LevelError(`line ${line}, column ${column}: ${why}.`);
    }
  }
}
