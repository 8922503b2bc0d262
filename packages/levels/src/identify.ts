// The one place that decides what kind of file it has. Its name is no guide: .json, .txt and .map are each several.
import { hasPngSignature } from 'fast-png';
import type { Content, Reading } from './files/level.ts';
import { checkBytes } from './files/limits.ts';
import { isProse } from './files/prose.ts';
import { LevelError, quote, within } from './files/refusal.ts';
import { gridLines, parseJson, toText, type Line } from './files/text.ts';
import { findArray } from './maze/array.ts';
import { findSeparator } from './maze/csv.ts';
import { isPage } from './page/read.ts';
import { isLevelText } from './quest/text-lines.ts';
import { tmxToJson } from './tiled/tmx.ts';

type DocumentFormat = 'level' | 'map' | 'world' | 'tileset' | 'template' | 'LDtk project' | 'LDtk level';

export type Source =
  | { format: DocumentFormat; json: object }
  | { format: 'picture'; bytes: Uint8Array }
  | { format: 'level text' | 'page'; text: string }
  | { format: 'array'; text: string; start: number }
  | { format: 'table'; lines: Line[]; separator: string }
  | { format: 'drawing'; lines: Line[] };

/** Files that people mistake for ones that we read, by their first bytes. */
const UNREAD: [RegExp, string][] = [
  [/^\xFF\xD8\xFF/, 'This is a JPEG picture. Save it as a PNG.'],
  [/^(GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0)/s, 'This is a picture, but not a PNG. Save it as one.'],
  [/^%PDF-/, 'This is a PDF. Save its maze as a PNG picture.'],
  [
    /^(PK[^\s -\xFF]{2}|\xD0\xCF.\xE0)/,
    'This is a workbook, a document or an archive. Save its grid as CSV, or unpack it.',
  ],
];

function formatOfJson(json: object): DocumentFormat | undefined {
  const type: unknown = Reflect.get(json, 'type');
  if ('format' in json) return 'level';
  if (type === 'tileset' || type === 'template' || type === 'world') return type;
  if ('layerInstances' in json) return 'LDtk level';
  if ('jsonVersion' in json || ('defs' in json && 'levels' in json)) return 'LDtk project';
  if ('layers' in json || 'orientation' in json) return 'map';
  if ('tilecount' in json || 'tilewidth' in json) return 'tileset';
  return 'maps' in json || 'patterns' in json ? 'world' : undefined;
}

function identifyDocument(text: string, isXml: boolean): Source {
  const json = isXml ? tmxToJson(text) : (parseJson(text) as object);
  const format = formatOfJson(json);
  if (format) return { format, json };
  const type: unknown = Reflect.get(json, 'type');
  const what = typeof type === 'string' ? `a ${quote(type)}` : 'no "format"';
  throw new LevelError(
    `line 1: This ${isXml ? 'XML' : 'JSON'} has ${what}, so it is neither one of our levels nor a Tiled map or an LDtk project.`,
  );
}

function identifyText(text: string): Source {
  if (isPage(text)) return { format: 'page', text };
  const start = findArray(text);
  const match = /^[ \t]*([{<])/m.exec(text.slice(0, 4096));
  const [lead = '', opening] = match ?? [];
  const index = match?.index ?? 0;
  const above = text.slice(0, index).split('\n');
  const isTitle = (line: string): boolean =>
    /^\s*($|\/[/*]|\*\/)/.test(line) || (isProse(line) && !line.includes('['));
  const isInArray = start >= 0 && start < index + lead.length;
  // A title above is blanked and not cut, so that a mistake keeps its line.
  if (opening && !isInArray && above.every(isTitle))
    return identifyDocument('\n'.repeat(above.length - 1) + text.slice(index), opening === '<');
  if (isLevelText(text)) return { format: 'level text', text };
  if (start >= 0) return { format: 'array', text, start };
  const lines = gridLines(text);
  const separator = findSeparator(lines);
  return separator ? { format: 'table', lines, separator } : { format: 'drawing', lines };
}

export function identify(content: Content): Source {
  checkBytes(content.length, 'The file');
  if (typeof content === 'string') return identifyText(toText(content));
  if (hasPngSignature(content)) return { format: 'picture', bytes: content };
  const head = String.fromCharCode(...content.subarray(0, 16));
  const [, cause] = UNREAD.find(([signature]) => signature.test(head)) ?? [];
  if (cause) throw new LevelError(cause);
  return identifyText(toText(content));
}

/** Reads a file that another refers to, if it is to be had. */
export function readSibling<Value>(
  path: string,
  format: DocumentFormat,
  { findSibling }: Reading,
  read: (json: object) => Value,
): Value | undefined {
  const content = findSibling(path);
  if (content === undefined) return undefined;
  return within(quote(path), () => {
    const source = identify(content);
    if (source.format !== format || !('json' in source)) throw new LevelError(`This is no ${format}.`);
    return read(source.json);
  });
}
