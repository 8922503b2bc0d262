import { baseName } from './files/siblings.ts';
import { toText } from './files/text.ts';

/** How Tiled and LDtk name another file, in XML and in JSON. */
const REFERENCE =
  /\b(?:source|template)="([^"<]*)"|"(?:source|template|image|fileName|\w{0,8}[rR]elPath)"\s*:\s*("[^"\n]*")/g;

/** The names of the files that one refers to. It only looks, so that a faulty map still claims its own. */
function namesIn(content: Uint8Array): string[] {
  try {
    return [...toText(content).matchAll(REFERENCE)].map(([, inXml, inJson = '']) =>
      baseName(inXml?.replaceAll('&amp;', '&') ?? String(JSON.parse(inJson))),
    );
  } catch {
    return [];
  }
}

/** Which of several files are levels to open, and not merely the siblings of another. */
export function mainFiles(files: Record<string, Uint8Array>): string[] {
  const claimed = new Set(
    Object.entries(files).flatMap(([path, content]) =>
      namesIn(content).filter((name) => name !== baseName(path)),
    ),
  );
  const main = Object.keys(files).filter((path) => !claimed.has(baseName(path)));
  return main.length > 0 ? main : Object.keys(files);
}
