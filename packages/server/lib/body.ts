// A request's body, from its first byte to its JSON.
import { createGunzip, gunzipSync } from 'node:zlib';
import { Refusal } from './refusal.ts';

/** A request's body, as it came. */
export interface Body {
  bytes: Uint8Array;
  isGzip: boolean;
}

/** How long a body may take to arrive, or a replay to leave. */
export const TRANSFER_SECONDS = 120;
/** For how long the rest of a refused body is read, so that its sender gets to hear why. */
const DISCARD_SECONDS = 2;
const PIECE_BYTES = 32 * 1024;
/** Gzip ends with the length of what it holds. */
const TRAILER_BYTES = 4;

function tooLong(mostBytes: number): Refusal {
  return new Refusal(413, `The body is past the limit of ${mostBytes} bytes.`);
}

function notGzip(): Refusal {
  return new Refusal(400, 'The body is not gzip.');
}

/** Node queues whatever nobody reads, and cancelling would close the connection before the refusal is sent. */
function discard(rest: Request['body']): void {
  const signal = AbortSignal.timeout(DISCARD_SECONDS * 1000);
  rest?.pipeTo(new WritableStream(), { signal, preventCancel: true }).catch(() => {});
}

/** Reads no more than the limit. `onBytes` hears of each piece, and may refuse it. */
export async function receiveBody(
  request: Request,
  mostBytes: number,
  onBytes?: (count: number) => void,
): Promise<Body> {
  const encoding = request.headers.get('content-encoding')?.toLowerCase() ?? 'identity';
  if (encoding !== 'gzip' && encoding !== 'identity')
    throw new Refusal(415, 'The body must be plain JSON, or JSON in gzip.');
  if (Number(request.headers.get('content-length')) > mostBytes) throw tooLong(mostBytes);

  const pieces: Uint8Array[] = [];
  let length = 0;
  const sink = new WritableStream<Uint8Array>({
    write(piece) {
      length += piece.length;
      if (length > mostBytes) throw tooLong(mostBytes);
      onBytes?.(piece.length);
      pieces.push(piece);
    },
  });
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TRANSFER_SECONDS * 1000);
  try {
    await request.body?.pipeTo(sink, { signal: patience.signal, preventCancel: true });
    return { bytes: Buffer.concat(pieces), isGzip: encoding === 'gzip' };
  } catch (error) {
    discard(request.body);
    throw error instanceof Refusal ? error : new Refusal(408, 'The body did not all arrive.', 1);
  } finally {
    pieces.length = 0;
    clearTimeout(timer);
  }
}

/** How long a body says that its JSON is. It is never inflated further. */
export function lengthOf({ bytes, isGzip }: Body): number {
  if (!isGzip || bytes.length < TRAILER_BYTES) return bytes.length;
  return Buffer.from(bytes.subarray(-TRAILER_BYTES)).readUInt32LE();
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(400, 'The body is not JSON.');
  }
}

function inflate(body: Body, mostBytes: number): Uint8Array {
  const length = lengthOf(body);
  try {
    return gunzipSync(body.bytes, { maxOutputLength: Math.min(length + 1, mostBytes) });
  } catch (error) {
    throw error instanceof RangeError && length > mostBytes ? tooLong(mostBytes) : notGzip();
  }
}

/** For a short body only. JSON can take thirty times its size in memory, and parsing cannot be interrupted. */
export function parseBody(body: Body, mostBytes: number): unknown {
  return parseJson(new TextDecoder().decode(body.isGzip ? inflate(body, mostBytes) : body.bytes));
}

async function* piecesOf({ bytes, isGzip }: Body): AsyncGenerator<Uint8Array> {
  if (!isGzip) {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
    return;
  }
  try {
    yield* createGunzip({ chunkSize: PIECE_BYTES }).end(bytes);
  } catch {
    throw notGzip();
  }
}

/** A body's text, a piece at a time. No more is inflated than is read. */
export async function* textOf(body: Body, mostBytes: number): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let length = 0;
  for await (const piece of piecesOf(body)) {
    length += piece.length;
    if (length > mostBytes) throw tooLong(mostBytes);
    if (length > lengthOf(body)) throw notGzip();
    yield decoder.decode(piece, { stream: true });
  }
}
