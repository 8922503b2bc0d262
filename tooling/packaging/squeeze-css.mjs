// CSS is laid out for people in the source. A host's bundler leaves strings alone, so the package squeezes it.

/** What must stay as it is written, or else a run of spaces and comments with the mark before and after it. */
const PIECE = /(\$\{[^}]*\}|'[^']*'|"[^"]*")|([{};:,(]?)(?:\s|\/\*[^]*?\*\/)+(?=([{})]?))/g;

/**
 * Takes the comments and needless spaces out of every template that is tagged `css`.
 * @param {string} code
 * @returns {string}
 */
export function squeezeCss(code) {
  return code.replaceAll(/(?<=\bcss ?`)[^`]*(?=`)/g, (css) =>
    css
      .replaceAll(PIECE, (_, kept, before, after) => kept ?? (before || (after ? '' : ' ')))
      .replaceAll(';}', '}'),
  );
}
