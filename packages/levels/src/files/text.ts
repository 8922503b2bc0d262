import { MOST_CELLS_A_SIDE } from '@pocket-arcade/core';
import JSON5 from 'json5';
import { checkBytes, tooManyCells } from './limits.ts';
import { LevelError, messageOf } from './refusal.ts';

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new LevelError('The file is not UTF-8 text. If it is a level, save it as UTF-8.');
  }
}

/** A file's text, with plain line ends, and without a byte order mark or the fences of a Markdown paste. */
export function toText(content: Uint8Array | string): string {
  checkBytes(content.length, 'The file');
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decode(content);
  if (text.includes('\0'))
    throw new LevelError(
      `line ${lineAt(text, text.indexOf('\0'))}: This is binary data, and not UTF-8 text.`,
    );
  if (text.trim() === '') throw new LevelError('The file is empty.');
  return text.replaceAll(/\r\n?/g, '\n').replaceAll(/^```\w*$/gm, '');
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

/** Whether text has a word in it. A maze's own marks can stand side by side, and make none. */
export function isProse(text: string): boolean {
  const runs = text.replaceAll(/true|false/gi, '').match(/\p{L}{3,}/gu) ?? [];
  return runs.some((run) => new Set(run).size > 2 && !/^[KBG]{3}$/.test(run));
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
