// A link holds its whole level after the #, so no server ever sees it: #open=1.<deflated JSON in base64url>
import { MOST_BYTES, importLevel, type Level } from '@pocket-arcade/levels';

const VERSION = 1;

export type Purpose = 'open' | 'play';

export async function writeHash(level: Level, purpose: Purpose): Promise<string> {
  const packed = new Blob([JSON.stringify(level)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#${purpose}=${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Stops a little past the limit, which the reader then refuses by name. */
async function inflate(base64url: string): Promise<Uint8Array> {
  const packed = Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let bytes = 0; bytes <= MOST_BYTES;) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** Null for an address that holds no level. */
export async function readHash(hash: string): Promise<{ purpose: Purpose; level: Level } | null> {
  const [, purpose, version, data = ''] = /^#(open|play)=(\d*)\.?(.*)$/.exec(hash) ?? [];
  if (purpose !== 'open' && purpose !== 'play') return null;
  if (Number(version) > VERSION)
    throw new Error(`The link is of version ${version}, and this editor reads up to ${VERSION}.`);
  const bytes = await inflate(data).catch(() => {
    throw new Error('The link is damaged, or was cut short when it was copied.');
  });
  return { purpose, level: importLevel(bytes, { fileName: 'The link' }).level };
}
