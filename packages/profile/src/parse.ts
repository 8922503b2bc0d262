import JSON5 from 'json5';

export const MOST_BYTES: number = 4 * 1024 * 1024;

const ADVICE = 'Only JSON Resume (jsonresume.org) and our own profiles are read.';

/** How the other files that people call their résumé begin. */
const OTHER_FILES: readonly [RegExp, string][] = [
  [/^%PDF/, 'a PDF'],
  [/^PK\p{Cc}/u, 'a Word document or another ZIP archive'],
  [/^\s*</, 'HTML or XML'],
  [/^\s*(---|#|basics:)/, 'YAML or Markdown'],
];

function refuseOtherFiles(opening: string): void {
  const [, kind] = OTHER_FILES.find(([pattern]) => pattern.test(opening)) ?? [];
  if (kind) throw new Error(`This is ${kind}, and not JSON. ${ADVICE}`);
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    refuseOtherFiles(String.fromCodePoint(...bytes.subarray(0, 4)));
    throw new Error('The file is not UTF-8 text. If it is a résumé in JSON, save it as UTF-8.');
  }
}

function parseLeniently(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (thrown) {
    const [, cause, line, column] = /JSON5: (.*) at (\d+):(\d+)$/s.exec(String(thrown)) ?? [];
    const why =
      cause === 'invalid end of input'
        ? 'The file ends too soon, so it may have been cut short'
        : `This is not valid JSON, as there is an ${cause}`;
    throw new Error(`line ${line}, column ${column}: ${why}.`);
  }
}

/** Parses a file of JSON as people write it, with comments, trailing commas or the fences of a Markdown paste. */
export function parse(content: string | Uint8Array): unknown {
  if (content.length > MOST_BYTES) throw new Error('The file is past the limit of 4 MB.');
  const text = (typeof content === 'string' ? content : decode(content))
    .replace(/^\uFEFF/, '')
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/^```\w*$/gm, '');
  if (text.trim() === '') throw new Error('The file is empty.');
  refuseOtherFiles(text);
  try {
    return JSON.parse(text);
  } catch {
    // The lenient parser is slower, but it also knows where a mistake is.
    return parseLeniently(text);
  }
}
