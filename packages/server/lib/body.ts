import { gunzipSync } from 'node:zlib';
import { Refusal } from './refusal.ts';

/** A request's body, as it came. */
export interface Body {
  bytes: Uint8Array;
  isGzip: boolean;
}

const ARRIVAL_SECONDS = 120;
/** No replay has objects and lists closer together than this. */
const BYTES_A_CONTAINER = 8;
const OPENING_BRACKETS = Buffer.from('{[');

function tooLong(mostBytes: number): Refusal {
  return new Refusal(413, `The body is past the limit of ${mostBytes} bytes.`);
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
  const timer = setTimeout(() => patience.abort(), ARRIVAL_SECONDS * 1000);
  try {
    // Cancelling would close the connection before the refusal has been sent.
    await request.body?.pipeTo(sink, { signal: patience.signal, preventCancel: true });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(408, 'The body did not all arrive.', 1);
  } finally {
    clearTimeout(timer);
  }
  return { bytes: Buffer.concat(pieces), isGzip: encoding === 'gzip' };
}

function inflate(bytes: Uint8Array, mostBytes: number): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: mostBytes });
  } catch (error) {
    throw error instanceof RangeError ? tooLong(mostBytes) : new Refusal(400, 'The body is not gzip.');
  }
}

/** Parsing cannot be interrupted, and megabytes of brackets would take thirty times their size in memory. */
function refuseBrackets(json: Uint8Array, mostBytes: number): void {
  let left = mostBytes / BYTES_A_CONTAINER;
  for (const bracket of OPENING_BRACKETS) {
    for (let at = json.indexOf(bracket); at >= 0; at = json.indexOf(bracket, at + 1))
      if (--left < 0) throw new Refusal(413, 'The body has more lists and objects than any replay.');
  }
}

export function parseBody({ bytes, isGzip }: Body, mostBytes: number): unknown {
  const json = isGzip ? inflate(bytes, mostBytes) : bytes;
  refuseBrackets(json, mostBytes);
  try {
    return JSON.parse(new TextDecoder().decode(json));
  } catch {
    throw new Refusal(400, 'The body is not JSON.');
  }
}
