import { Gunzip, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { MOST_BYTES } from '../files/limits.ts';
import { LevelError, messageOf, quote } from '../files/refusal.ts';

/** The top four bits of an id say how its tile is flipped. */
export const ID_BITS = 0x0fff_ffff;
const BYTES_A_CELL = 4;
/** Small enough that even the densest slice inflates in a moment. */
const SLICE_BYTES = 4096;

type Inflater = new (onData: (part: Uint8Array) => void) => { push(slice: Uint8Array, last: boolean): void };

const INFLATERS = new Map<string, Inflater>([
  ['zlib', Unzlib],
  ['gzip', Gunzip],
  ['zstd', Unzstd],
]);

/** The decoder sets aside as much memory as a zstd frame's header asks for. */
function zstdWindowBytes([, , , , flags = 0, ...rest]: Uint8Array): number {
  const isOneSegment = (flags & 0x20) !== 0;
  if (!isOneSegment) return 2 ** (10 + ((rest[0] ?? 0) >> 3));
  return rest.slice(0, 2 ** (flags >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}

/** Inflates a slice at a time, and stops as soon as there is more than the layer can hold. */
function inflate(packed: Uint8Array, compression: string, expectedBytes: number): Uint8Array {
  const bytes = new Uint8Array(expectedBytes);
  const tooMuch = new LevelError(
    `The data inflates past the limit of ${expectedBytes} bytes that its cells take.`,
  );
  let length = 0;
  function onData(part: Uint8Array): void {
    if (length + part.length > expectedBytes) throw tooMuch;
    bytes.set(part, length);
    length += part.length;
  }

  const Inflater = INFLATERS.get(compression);
  if (!Inflater) throw new LevelError(`The compression ${quote(compression)} is not zlib, gzip or zstd.`);
  if (compression === 'zstd' && zstdWindowBytes(packed.subarray(0, 16)) > MOST_BYTES) {
    throw new LevelError('The data inflates past the limit of 32 MB.');
  }
  const inflater = new Inflater(onData);
  try {
    for (let start = 0; start < packed.length; start += SLICE_BYTES) {
      inflater.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    }
  } catch (thrown) {
    throw thrown === tooMuch
      ? tooMuch
      : new LevelError(`The ${compression} data is damaged or cut short: ${messageOf(thrown)}.`);
  }
  return bytes.subarray(0, length);
}

function fromBase64(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    throw new LevelError('The data is not valid base64.');
  }
}

/** The tile id of each of `count` cells, with 0 for an empty one. */
export function decodeCells(
  data: string | readonly unknown[],
  compression: string,
  count: number,
): Uint32Array {
  const wrongCount = (found: number): LevelError =>
    new LevelError(`The data has ${found} cells where its size needs ${count}.`);
  if (typeof data !== 'string') {
    if (data.length !== count) throw wrongCount(data.length);
    return Uint32Array.from(data, (id, index) => {
      if (typeof id === 'number' && id === id >>> 0) return id & ID_BITS;
      throw new LevelError(`Cell ${index + 1} holds ${quote(JSON.stringify(id))}, which is not a tile id.`);
    });
  }
  const packed = fromBase64(data);
  const bytes = compression ? inflate(packed, compression, count * BYTES_A_CELL) : packed;
  if (bytes.length !== count * BYTES_A_CELL) throw wrongCount(bytes.length / BYTES_A_CELL);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return Uint32Array.from(
    { length: count },
    (_, index) => view.getUint32(index * BYTES_A_CELL, true) & ID_BITS,
  );
}
