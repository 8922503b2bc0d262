import { MAZE_FORMAT } from '@pocket-arcade/core';
import { exportLevel, writeTag, type Level } from '@pocket-arcade/levels';

export function gameOf({ format }: Level): string {
  return format === MAZE_FORMAT ? 'granny-maze' : 'mercy-quest';
}

/** The element to paste into a site without React, which has the files of `pocket-arcade embed` in /arcade. */
export function htmlSnippetOf(level: Level): string {
  return `<script type="module" src="/arcade/pocket-arcade.js"></script>
${writeTag(level, gameOf(level))}
`;
}

/** A whole component to paste into a site. The level's words stay inside JSON strings, whatever they are. */
export function snippetOf(level: Level): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  // A < could close a script tag that the snippet is pasted into, and the other two end a line in old parsers.
  const json = exportLevel(level)
    .text.trimEnd()
    .replaceAll(/[<\u2028\u2029]/g, escape);
  const [component, props] =
    level.format === MAZE_FORMAT ? ['GrannyMaze', 'levels={[level]}'] : ['MercyQuest', 'level={level}'];
  return `import { ${component} } from 'pocket-arcade/${gameOf(level)}';

const level = ${json};

export default function MyLevel() {
  return <${component} ${props} />;
}
`;
}

/** The level in a snippet, as text. The lines above it are left blank, so that a mistake keeps its line. */
export function levelTextIn(snippet: string): string | null {
  const start = /^const level = (?=\{)/m.exec(snippet);
  const above = snippet.slice(0, start?.index ?? 0);
  if (!start || !/from ['"]pocket-arcade\//.test(above)) return null;
  const rest = snippet.slice(start.index + start[0].length);
  const end = rest.search(/^\}/m);
  return above.replaceAll(/[^\n]/g, '') + (end < 0 ? rest : rest.slice(0, end + 1));
}
