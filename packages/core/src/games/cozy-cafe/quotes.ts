import type { Quote } from './types.ts';

/** A cell as a spreadsheet quotes it. It may hold semicolons, doubled marks and line breaks. */
const CELL = '"(?:[^"]|"")*"';
// A browser that is too old for these would throw as it loaded them, and take the host's script with it.
const LINES = `(?:(?<=^|[;,\\t])${CELL}(?=[;,\\t]|$)|.)+`;
const TRAILING_SEPARATORS = String.raw`(?<![;\s])[;\s]+$`;
const QUOTED_QUOTE = new RegExp(`^(${CELL}|“[^“”]*”)\\s*(?:[;\\t]([^]*))?$`);
const QUOTED_AUTHOR = new RegExp(`^([^]*?)[;\\t]\\s*(${CELL})$`);
const WRAPPED = /^(?:"((?:[^"]|"")*)"|“([^“”]*)”)$/;
const QUOTE_COLUMN = /^(?:quotes?|quotations?|text)$/i;
const AUTHOR_COLUMN = /^(?:authors?|name|source|by)$/i;
/** A comment, a Markdown fence, the line with which Excel names its separator, or a lone title. */
const NO_QUOTE = /^\s*(?:# |```|sep=.$|quotes?\s*$)/i;
/** Text copied from a web page can have these between all its words, and then would not wrap. */
const NO_BREAK_SPACE = /\u00A0(?=\p{L})/gu;
const FULL_STOP = /[.!?…]["”’']?\s*$/;

function unwrap(field: string): string {
  const [, straight, curly] = WRAPPED.exec(field.trim()) ?? [];
  return (straight?.replaceAll('""', '"') ?? curly ?? field).trim();
}

/** Whether a semicolon is only a pause: the sentence had not ended, and goes on in lower case to its end. */
function goesOn(before: string, after: string, closed: boolean): boolean {
  return !FULL_STOP.test(before) && /^ +(?:\p{Ll}|I )/u.test(after) && (closed || FULL_STOP.test(after));
}

/** Where the author begins. In a line with both, a tab counts only if the semicolon is punctuation. */
function cutOf(line: string): number {
  const [semicolon, tab] = [line.lastIndexOf(';'), line.lastIndexOf('\t')];
  if (semicolon < 0 || tab < 0) return Math.max(semicolon, tab);
  const [before, after] = [line.slice(0, semicolon), line.slice(semicolon + 1)];
  const inSentence = after.startsWith(' ') && !FULL_STOP.test(before);
  const tabEndsQuote = FULL_STOP.test(line.slice(0, tab)) || (tab > semicolon && goesOn(before, after, true));
  return inSentence && tabEndsQuote ? tab : semicolon;
}

function split(line: string): [text: string, author: string] {
  const filled = line.replace(/^[;\s]+/, '').replace(new RegExp(TRAILING_SEPARATORS), '');
  const [, text, author = ''] = QUOTED_QUOTE.exec(filled) ?? QUOTED_AUTHOR.exec(filled) ?? [];
  if (text !== undefined) return [text, author];
  const cut = cutOf(filled);
  const [before, after] = [filled.slice(0, cut), filled.slice(cut + 1)];
  return cut < 0 || goesOn(before, after, line.trimEnd().endsWith(';')) ? [filled, ''] : [before, after];
}

function toQuote(text: string, name: string): Quote {
  const author = unwrap(name).replace(/^[-–—]+\s*/, '');
  return author ? { text: unwrap(text), author } : { text: unwrap(text) };
}

/** Reads one `quote;author` line. The author follows the last semicolon, or a spreadsheet's tab. */
export function readQuote(line: string): Quote {
  return toQuote(...split(line));
}

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`(?<=^|${separator})(?: *${CELL} *(?=${separator}|$)|[^${separator}]*)`, 'g');
  return line.match(cell) ?? [];
}

/** If a line names a quote column and an author column, this reads the rows under it. */
function readerUnder(heading: string): ((row: string) => Quote) | null {
  const [separator = ';'] = /[;,\t]/.exec(heading) ?? [];
  const names = heading.split(separator).map(unwrap);
  const quote = names.findIndex((name) => QUOTE_COLUMN.test(name));
  const author = names.findIndex((name) => AUTHOR_COLUMN.test(name));
  if (quote < 0 || author < 0) return null;
  if (separator !== ',' && quote < author && names.filter(Boolean).length === 2) return readQuote;
  return (row) => {
    const cells = cellsOf(row, separator);
    // Separators beyond those of the heading are the quote's own punctuation.
    const text = cells.splice(quote, Math.max(cells.length - names.length, 0) + 1, '').join(separator);
    return toQuote(text, cells[author] ?? '');
  };
}

function readText(text: string): Quote[] {
  const plain = text.trim().replaceAll(/\r\n?/g, '\n').replaceAll(NO_BREAK_SPACE, ' ');
  const lines = (plain.match(new RegExp(LINES, 'gm')) ?? []).filter((line) => !NO_QUOTE.test(line));
  const first = lines.findIndex((line) => readerUnder(line) || FULL_STOP.test(split(line)[0]));
  const titled = readerUnder(lines[first] ?? '') !== null;
  // Lines above a heading are a title, unless they are sentences, as when two files have been joined.
  let read = readQuote;
  return lines.slice(titled ? first : 0).flatMap((line) => {
    const reader = readerUnder(line);
    read = reader ?? read;
    return reader ? [] : read(line);
  });
}

/** Reads a text of `quote;author` lines, or a list of such lines and ready quotes. */
export function readQuotes(quotes: string | readonly (string | Quote)[]): Quote[] {
  const read =
    typeof quotes === 'string'
      ? readText(quotes)
      : quotes.map((quote) => (typeof quote === 'string' ? readQuote(quote) : quote));
  return read.filter(({ text }) => text.trim() !== '');
}
