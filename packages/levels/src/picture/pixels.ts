// Decodes a PNG of any depth and kind of colour, within the limits.
import type { Size } from '@pocket-arcade/core';
import { decode, type DecodedPng } from 'fast-png';
import { inflate } from '../files/inflate.ts';
import { checkBytes } from '../files/limits.ts';
import { LevelError, messageOf } from '../files/refusal.ts';

export interface Pixels extends Size {
  /** As 0xRRGGBB, on white paper. */
  colourAt(x: number, y: number): number;
}

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];

function join(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let length = 0;
  for (const part of parts) {
    whole.set(part, length);
    length += part.length;
  }
  return whole;
}

/** The decoder inflates whatever it meets, so it gets only the chunks of the picture, once their size is known. */
function vetted(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks = new Map<string, Uint8Array[]>(
    ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'].map((type) => [type, []]),
  );
  for (let at = SIGNATURE_BYTES; chunks.get('IEND')?.length === 0;) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw new LevelError('The picture ends too soon, so it may have been cut short.');
    chunks.get(String.fromCharCode(...bytes.subarray(at + 4, at + 8)))?.push(bytes.subarray(at, end));
    at = end;
  }
  const [header, ...rivals] = chunks.get('IHDR') ?? [];
  if (!header || rivals.length > 0 || header.length < FRAME_BYTES + 13)
    throw new LevelError('The picture is damaged: it must have one header.');
  const fields = new DataView(header.buffer, header.byteOffset + 8);
  const [width, height, depth] = [fields.getUint32(0), fields.getUint32(4), fields.getUint8(8)];
  if (fields.getUint8(12) > 0 && depth < 8)
    throw new LevelError('The picture is interlaced, at under 8 bits a pixel. Save it without interlacing.');
  const what = `A picture of ${width} × ${height} pixels`;
  const rowBytes = Math.ceil((width * depth * (CHANNELS_BY_COLOUR_TYPE[fields.getUint8(9)] ?? 0)) / 8);
  checkBytes(Math.max(rowBytes, width) * height, what);

  const packed = join((chunks.get('IDAT') ?? []).map((chunk) => chunk.subarray(8, -4)));
  // Each row has a byte before it, and interlacing makes up to twice the rows.
  const { length } = inflate(packed, 'zlib', (rowBytes + 2) * height + 8);
  if (length < (rowBytes + 1) * height) throw new LevelError('The picture is damaged: it has too few rows.');
  return join([bytes.subarray(0, SIGNATURE_BYTES), ...[...chunks.values()].flat()]);
}

function decodeWhole(bytes: Uint8Array): DecodedPng {
  try {
    return decode(bytes, { checkCrc: true });
  } catch (thrown) {
    throw new LevelError(`The picture is damaged: ${messageOf(thrown)}.`);
  }
}

export function readPixels(bytes: Uint8Array): Pixels {
  const { width, height, depth, channels, data, palette, transparency } = decodeWhole(vetted(bytes));
  const most = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? (data[(y * width + x) * channels + channel] ?? 0)
      : ((data[y * rowBytes + ((x * depth) >> 3)] ?? 0) >> (8 - depth - ((x * depth) & 7))) & most;
  function onPaper(red: number, green: number, blue: number, alpha: number, full: number): number {
    const blend = (value: number): number => Math.round(255 * (1 - (alpha / full) * (1 - value / full)));
    return (blend(red) << 16) | (blend(green) << 8) | blend(blue);
  }
  // A picture in full colour may have a palette too, as a mere suggestion.
  const listed =
    channels === 1 &&
    palette?.map(([red = 0, green = 0, blue = 0, alpha = 255]) => onPaper(red, green, blue, alpha, 255));
  const [greenAt, blueAt] = channels < 3 ? [0, 0] : [1, 2];

  return {
    width,
    height,
    colourAt(x, y) {
      const red = sample(x, y, 0);
      if (listed) return listed[red] ?? 0;
      const green = sample(x, y, greenAt);
      const blue = sample(x, y, blueAt);
      const isClear =
        transparency?.[0] === red && transparency[greenAt] === green && transparency[blueAt] === blue;
      return onPaper(
        red,
        green,
        blue,
        channels % 2 === 0 ? sample(x, y, channels - 1) : isClear ? 0 : most,
        most,
      );
    },
  };
}
