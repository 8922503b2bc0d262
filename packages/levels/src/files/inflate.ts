import { Decompress as Unzstd } from 'fzstd';
import { Inflate } from 'pako';
import { checkBytes } from './limits.ts';
import { LevelError, messageOf, quote } from './refusal.ts';

type Inflater = (packed: Uint8Array, onData: (part: Uint8Array) => void) => void;

/** Small enough that even the densest slice inflates in a moment. */
const SLICE_BYTES = 4096;

/** Reads zlib and gzip alike, and holds them to their checksums. */
const unzip: Inflater = (packed, onData) => {
  const inflater = new Inflate({ chunkSize: SLICE_BYTES });
  inflater.onData = onData;
  inflater.push(packed, true);
  if (inflater.err || !inflater.ended) throw new Error(inflater.msg || 'it ends too soon');
};

/** The decoder sets aside as much memory as a zstd frame's header asks for. */
function zstdWindowBytes([, , , , flags = 0, ...rest]: Uint8Array): number {
  const isOneSegment = (flags & 0x20) !== 0;
  if (!isOneSegment) return 2 ** (10 + ((rest[0] ?? 0) >> 3));
  return rest.slice(0, 2 ** (flags >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}

const unzstd: Inflater = (packed, onData) => {
  checkBytes(zstdWindowBytes(packed.subarray(0, 16)), 'What the data inflates to');
  const inflater = new Unzstd(onData);
  for (let start = 0; start < packed.length; start += SLICE_BYTES)
    inflater.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
};

const INFLATERS = new Map([
  ['zlib', unzip],
  ['gzip', unzip],
  ['zstd', unzstd],
]);

/** Stops as soon as there is more than there should be. */
export function inflate(packed: Uint8Array, compression: string, mostBytes: number): Uint8Array {
  const inflater = INFLATERS.get(compression);
  if (!inflater) throw new LevelError(`The compression ${quote(compression)} is not zlib, gzip or zstd.`);
  const bytes = new Uint8Array(mostBytes);
  let length = 0;
  try {
    inflater(packed, (part) => {
      if (length + part.length > mostBytes)
        throw new LevelError(`The data inflates past the limit of ${mostBytes} bytes that its size allows.`);
      bytes.set(part, length);
      length += part.length;
    });
  } catch (thrown) {
    if (thrown instanceof LevelError) throw thrown;
    throw new LevelError(`The ${compression} data is damaged or cut short: ${messageOf(thrown)}.`);
  }
  return bytes.subarray(0, length);
}
