// A level as a tag for any page, and as a page of its own that needs no other file.
import { MAZE_FORMAT } from '@pocket-arcade/core';
import type { Exported, Level } from '../files/level.ts';
import { count } from '../files/refusal.ts';
import { writeOwnJson } from '../json.ts';
import { coverOf } from './cover.ts';

export const PAGE_FORMAT = 'pocket-arcade/page';
export const PAGE_VERSION = 1;
/** It holds the game, and nothing of the level. */
export const SCRIPT_TAG = '<script id="game">';

/** The game that plays a level. */
export interface Player {
  slug: string;
  /** A classic script that defines the element with that game. */
  script: string;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:";

/** What HTML, an old parser or a site's template language would act on. In JSON these stand only inside strings. */
const UNSAFE = /[<>&'\u2028\u2029]|(?<=\{)[{%#]/g;

function inAttribute(json: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `'${json.replaceAll(UNSAFE, escape)}'`;
}

/** The element that plays a level in the game `slug`. The level's words stay inside JSON strings, whatever they are. */
export function writeTag(level: Level, slug: string, more: readonly string[] = []): string {
  const json = writeOwnJson(level).text.trimEnd();
  const held =
    level.format === MAZE_FORMAT ? `levels=${inAttribute(`[${json}]`)}` : `level=${inAttribute(json)}`;
  return `<pocket-arcade ${[`game="${slug}"`, ...more, held].join(' ')}>This game needs JavaScript.</pocket-arcade>`;
}

function attributesOf(level: Level): string[] {
  const cover = coverOf(level);
  return [
    'storage-key="shared-levels"',
    // Left out, a choice of fresh mazes in one file would be remembered for the next.
    ...(level.format === MAZE_FORMAT ? ['fresh="false"'] : []),
    ...(cover
      ? [`text=${inAttribute(JSON.stringify({ name: cover.name }))}`, `style="--name-scale: ${cover.scale}"`]
      : []),
  ];
}

function notesOn(level: Level): string[] {
  const works = level.format === MAZE_FORMAT ? [] : (level.works ?? []);
  const pictures = works.filter(({ picture }) => picture && !picture.startsWith('data:')).length;
  return pictures > 0
    ? [`The page fetches nothing, so it shows ${count(pictures, 'work')} without a picture.`]
    : [];
}

/** One HTML file that plays a level from a disk, filling the window. */
export function writePage(level: Level, { slug, script }: Player): Exported {
  const title = (level.name.trim() || 'Pocket Arcade').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const text = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="${PAGE_FORMAT} ${PAGE_VERSION}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<link rel="icon" href="data:,">
<base target="_blank">
<style>html, body, pocket-arcade { height: 100%; margin: 0; overflow: hidden; border-radius: 0 }</style>
</head>
<body>
${writeTag(level, slug, attributesOf(level))}
${SCRIPT_TAG}
${script.replaceAll(/<(?=\/script|!--)/gi, '\\x3C')}
{
  const game = document.querySelector('pocket-arcade');
  game.load().then(() => game.focus());
}
</script>
</body>
</html>
`;
  return { text, companions: [], notes: notesOn(level) };
}
