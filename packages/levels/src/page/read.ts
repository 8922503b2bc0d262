// Finds the level in a page, or in a tag that was copied from one. Nothing is ever run.
import type { Level, Reading } from '../files/level.ts';
import { LevelError, quote } from '../files/refusal.ts';
import { lineAt, parseJson } from '../files/text.ts';
import { readOwnJson } from '../json.ts';
import { PAGE_FORMAT, PAGE_VERSION, SCRIPT_TAG, writePage } from './write.ts';

const OPENING = /<pocket-arcade(?=[\s>])/i;
const GENERATOR = new RegExp(`content=["']${PAGE_FORMAT} (\\d+)`);
/** Those that a browser or a formatter writes when it saves the page again. */
const ENTITIES: Record<string, string> = { quot: '"', apos: "'", lt: '<', gt: '>', nbsp: '\u00A0', amp: '&' };

export function isPage(text: string): boolean {
  const start = /^\s*<([!?]?[\w-]+)/.exec(text)?.[1]?.toLowerCase();
  if (start === undefined || start === '?xml' || start === 'map') return false;
  return /^\s*<(!doctype\s+)?html/i.test(text) || OPENING.test(text);
}

/** The attributes of the first game in a page. */
function attributesIn(text: string): Map<string, string> {
  const opening = OPENING.exec(text);
  if (!opening) throw new LevelError('This is a web page, and there is no game in it.');
  const attribute = /\s+([^\s=>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+)))?/y;
  const found = new Map<string, string>();
  let end = (attribute.lastIndex = opening.index + opening[0].length);
  for (let match; (match = attribute.exec(text)); end = attribute.lastIndex) {
    const [, name = '', ...values] = match;
    const value = values
      .join('')
      .replaceAll(/&(\w+);/g, (whole, entity: string) => ENTITIES[entity] ?? whole);
    if (!found.has(name.toLowerCase())) found.set(name.toLowerCase(), value);
  }
  if (!/^\s*\/?>/.test(text.slice(end)))
    throw new LevelError(
      `line ${lineAt(text, end)}: The game's tag does not end, so it may have been cut short.`,
    );
  return found;
}

export function readPage(text: string, reading: Reading): Level {
  const version = Number(GENERATOR.exec(text)?.[1] ?? PAGE_VERSION);
  if (version > PAGE_VERSION)
    throw new LevelError(`The page is of version ${version}, and this release reads up to ${PAGE_VERSION}.`);
  const attributes = attributesIn(text);
  const held = (attributes.get('level') ?? attributes.get('levels') ?? '').trim();
  if (held !== '' && !/^[[{]/.test(held))
    throw new LevelError(`The page's level is in another file, ${quote(held)}. Open that one.`);
  // The lines above the level are left blank, so that a mistake keeps its line.
  const above = '\n'.repeat(lineAt(text, text.search(/\slevels?\s*=\s*["']\s*[[{]/i) + 1) - 1);
  const [first, ...others] = held === '' ? [] : [parseJson(above + held)].flat();
  if (first === undefined) throw new LevelError("The page's game has no level of its own.");
  if (others.length > 0)
    reading.notes.push(`The page has ${others.length + 1} mazes, and this is the first.`);
  return readOwnJson(Object(first) as object, reading);
}

/** Whether a page is as it was written for its level, by whichever release its game came from. */
export function isAsWritten(text: string, level: Level): boolean {
  const withoutGame = (page: string): string => page.replace(new RegExp(`${SCRIPT_TAG}[^]*?</script>`), '');
  const slug = attributesIn(text).get('game') ?? '';
  return withoutGame(text) === withoutGame(writePage(level, { slug, script: '' }).text);
}
