import type { Quote } from './types.ts';

/** A cell as a spreadsheet quotes it. It may hold semicolons, doubled marks and line breaks. */
const CELL = '"(?:[^"]|"")*"';
const LINES = new RegExp(`${CELL}(?=[;\\t]).*|.+`, 'g');
const QUOTED_QUOTE = new RegExp(`^(${CELL}|“[^“”]*”)\\s*(?:[;\\t]([^]*))?$`);
const QUOTED_AUTHOR = new RegExp(`^([^]*?)[;\\t]\\s*(${CELL})$`);
const WRAPPED = /^(?:"((?:[^"]|"")*)"|“([^“”]*)”)$/;
/** Column names, or the line with which Excel names its separator. */
const HEADING =
  /^[;\s]*(?:sep=.|"?(?:quotes?|quotation|text)"?\s*[;\t]\s*"?(?:authors?|name|source|by)"?)[;\s]*$/i;
const FULL_STOP = /[.!?…]["”’']?\s*$/;

function unwrap(field: string): string {
  const [, straight, curly] = WRAPPED.exec(field.trim()) ?? [];
  return (straight?.replaceAll('""', '"') ?? curly ?? field).trim();
}

/** Whether a semicolon is only a pause: the sentence had not ended, and goes on in lower case to its end. */
function goesOn(before: string, after: string, closed: boolean): boolean {
  return !FULL_STOP.test(before) && /^ +(?:\p{Ll}|I )/u.test(after) && (closed || FULL_STOP.test(after));
}

function split(line: string): [text: string, author: string] {
  const filled = line.replace(/^[;\s]+/, '').replace(/(?<![;\s])[;\s]+$/, '');
  const [, text, author = ''] = QUOTED_QUOTE.exec(filled) ?? QUOTED_AUTHOR.exec(filled) ?? [];
  if (text !== undefined) return [text, author];
  const cut = Math.max(filled.lastIndexOf(';'), filled.lastIndexOf('\t'));
  const [before, after] = [filled.slice(0, cut), filled.slice(cut + 1)];
  return cut < 0 || goesOn(before, after, line.trimEnd().endsWith(';')) ? [filled, ''] : [before, after];
}

/** Reads one `quote;author` line. The author follows the last semicolon, or a spreadsheet's tab. */
export function readQuote(line: string): Quote {
  const [text, name] = split(line);
  const author = unwrap(name).replace(/^[-–—]+\s*/, '');
  return author ? { text: unwrap(text), author } : { text: unwrap(text) };
}

/** Reads a text of `quote;author` lines, or a list of such lines and ready quotes. */
export function readQuotes(quotes: string | readonly (string | Quote)[]): Quote[] {
  const lines =
    typeof quotes === 'string' ? (quotes.trim().replaceAll(/\r\n?/g, '\n').match(LINES) ?? []) : quotes;
  return lines
    .filter((line) => typeof line !== 'string' || !HEADING.test(line))
    .map((line) => (typeof line === 'string' ? readQuote(line) : line))
    .filter(({ text }) => text.trim() !== '');
}
