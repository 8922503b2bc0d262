import { inflate } from '../files/inflate.ts';
import { LevelError, quote } from '../files/refusal.ts';
import type { RawCells, RawLayer } from './schema.ts';

/** The top four bits of an id say how its tile is flipped. */
export const ID_BITS = 0x0fff_ffff;
const BYTES_A_CELL = 4;

function fromBase64(text: string): Uint8Array {
  let characters: string;
  try {
    characters = atob(text);
  } catch {
    throw new LevelError('The data is not valid base64.');
  }
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}

function fromCsv(text: string, count: number): unknown[] {
  const words = text
    .trim()
    .replace(/,$/, '')
    .split(',', count + 1);
  if (words.length > count)
    throw new LevelError(`The data has more than the ${count} cells that its size needs.`);
  return words.map((word) => (word.trim() === '' || Number.isNaN(Number(word)) ? word : Number(word)));
}

/** The tile id of each of `count` cells, with 0 for an empty one. */
export function decodeCells(data: RawCells, { encoding, compression }: RawLayer, count: number): Uint32Array {
  const ids = new Uint32Array(count);
  const wrongCount = (found: number): LevelError =>
    new LevelError(`The data has ${found} cells where its size needs ${count}.`);
  if (typeof data === 'string' && encoding === 'base64') {
    const packed = fromBase64(data);
    const bytes = compression ? inflate(packed, compression, count * BYTES_A_CELL) : packed;
    if (bytes.length !== count * BYTES_A_CELL) throw wrongCount(bytes.length / BYTES_A_CELL);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return ids.map((_, index) => view.getUint32(index * BYTES_A_CELL, true) & ID_BITS);
  }
  const list = typeof data === 'string' ? fromCsv(data, count) : data;
  if (list.length !== count) throw wrongCount(list.length);
  return ids.map((_, index) => {
    const id = list[index];
    if (typeof id === 'number' && id === id >>> 0) return id & ID_BITS;
    const what = typeof id === 'string' || typeof id === 'number' ? quote(String(id)) : 'something';
    throw new LevelError(`Cell ${index + 1} holds ${what} that is not a tile id.`);
  });
}
