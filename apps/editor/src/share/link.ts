// A link holds its whole level after the #, so no server ever sees it: #open=1.<deflated JSON in base64url>
import { MOST_BYTES, readLevel, within, type Level } from '@pocket-arcade/levels';
import { purposeOf, type Purpose } from './purpose.ts';

const VERSION = 1;

export async function writeHash(level: Level, purpose: Purpose): Promise<string> {
  const packed = new Blob([JSON.stringify(level)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#${purpose}=${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Null once it is past the limit. */
async function inflate(base64url: string): Promise<string | null> {
  const packed = Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let bytes = 0; bytes <= MOST_BYTES;) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts).text();
    parts.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  return null;
}

/** Null for an address that holds no level. */
export async function readHash(hash: string): Promise<Level | null> {
  if (!purposeOf(hash)) return null;
  const [, version, data = ''] = /=(\d*)\.?([\w-]*)/.exec(hash) ?? [];
  if (Number(version) > VERSION)
    throw new Error(`The link is of version ${version}, and this page reads up to ${VERSION}.`);
  const json = await inflate(data).catch(() => {
    throw new Error('The link is damaged, or was cut short when it was copied.');
  });
  if (json === null) throw new Error(`The link's level is past the limit of ${MOST_BYTES / 2 ** 20} MB.`);
  return within('The link', () => readLevel(Object(JSON.parse(json)) as Level));
}

/** The part after the # of a link that is pasted, whole again if a mail program broke it into lines. */
export function hashIn(pasted: string): string | null {
  // It is on the first line, and not among the words of a level's own JSON.
  const link = /[^\n{"]{0,2000}?(#(?:open|play)=\d+\.[\w-]+(?:\r?\n[\w-]+$)*)/my;
  return link.exec(pasted.trimStart())?.[1]?.replaceAll(/\s/g, '') ?? null;
}
