// A run's input as bytes that deflate well. Links and storage hold them, so the layout is fixed for good:
// varints, of which the first are the letters of some JSON, and the rest are columns, each after its length.
import type { ReplayChange } from './replay.ts';

/** The numbers of a seat that have a column, and how many steps of each make a unit as devices report them. */
const MEASURES = [
  ['move', 'x', 16],
  ['move', 'y', 16],
  ['look', 'x', 16],
  ['look', 'y', 16],
  ['pointer', 'x', 4],
  ['pointer', 'y', 4],
  ['pointer', 'dx', 4],
  ['pointer', 'dy', 4],
] as const;
const SEATS = 2;
const MOST_STEPS = 0xffffff;

type Figures = Partial<Record<string, unknown>>;
type Seat = Partial<Record<(typeof MEASURES)[number][0], Figures | null>>;
/** A change without its tick. A null in the place of a number says that the number is in its column. */
type Shape = { tick?: undefined; seats?: Seat[] };

/** Copies a change, with each number that has a column replaced. */
function mapFigures(
  shape: Shape,
  replace: (value: unknown, column: number, steps: number) => unknown,
): Shape {
  const seats = shape.seats?.slice(0, SEATS).map((given, place) => {
    const seat = { ...given };
    for (const [index, [part, axis, steps]] of MEASURES.entries()) {
      const value = seat[part]?.[axis];
      if (value !== undefined)
        seat[part] = { ...seat[part], [axis]: replace(value, place * MEASURES.length + index, steps) };
    }
    return seat;
  });
  return seats ? { ...shape, seats } : shape;
}

/** Each number as its difference from the last, folded so that small ones of either sign stay small. */
function toDeltas(values: readonly number[]): number[] {
  return values.map((value, index) => {
    const delta = value - (values[index - 1] ?? 0);
    return delta < 0 ? -2 * delta - 1 : 2 * delta;
  });
}

function fromDeltas(deltas: readonly number[]): number[] {
  let value = 0;
  return deltas.map((delta) => (value += delta % 2 ? -(delta + 1) / 2 : delta / 2));
}

function writeLists(lists: readonly (readonly number[])[]): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  function write(number: number): void {
    let rest = number;
    for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
    bytes.push(rest);
  }
  for (const list of lists) {
    write(list.length);
    for (const number of list) write(number);
  }
  return Uint8Array.from(bytes);
}

function readLists(bytes: Uint8Array, count: number): number[][] {
  let position = 0;
  function read(): number {
    for (let [number, shift] = [0, 0]; shift < 28; shift += 7) {
      const byte = bytes[position++];
      if (byte === undefined) break;
      number |= (byte & 127) << shift;
      if (byte < 128) return number;
    }
    throw new Error('The packed run is damaged.');
  }
  return Array.from({ length: count }, () => {
    const list = [];
    for (let left = read(); left > 0; left--) list.push(read());
    return list;
  });
}

/** Packs some input, after any JSON that goes with it. A number that fits no column stays in the JSON. */
export function packRun(head: unknown, changes: readonly ReplayChange[]): Uint8Array<ArrayBuffer> {
  const shapes = new Map<string, number>();
  const columns = Array.from({ length: SEATS * MEASURES.length }, (): number[] => []);
  const kinds = changes.map((change) => {
    const shape = JSON.stringify(
      mapFigures({ ...change, tick: undefined }, (value, column, steps) => {
        const count = Number(value) * steps;
        if (!Number.isInteger(count) || Math.abs(count) > MOST_STEPS) return value;
        columns[column]?.push(count);
        return null;
      }),
    );
    if (!shapes.has(shape)) shapes.set(shape, shapes.size);
    return shapes.get(shape) ?? 0;
  });
  const json = `[${[JSON.stringify(head), ...shapes.keys()].join()}]`;
  const letters = json.split('').map((letter) => letter.charCodeAt(0));
  return writeLists([letters, kinds, ...[changes.map(({ tick }) => tick), ...columns].map(toDeltas)]);
}

/**
 * Throws for bytes that `packRun` did not write, and checks nothing of what they hold. The changes are made one
 * at a time, so that a reader can stop between them.
 */
export function unpackRun(bytes: Uint8Array): { head: unknown; changes: Iterable<unknown> } {
  const [letters = [], kinds = [], ...deltas] = readLists(bytes, 3 + SEATS * MEASURES.length);
  const [ticks = [], ...columns] = deltas.map(fromDeltas);
  const [head, ...shapes] = JSON.parse(letters.map((code) => String.fromCharCode(code)).join('')) as Shape[];
  function* changes(): Generator {
    const cursors = columns.map((column) => column.values());
    for (const [index, kind] of kinds.entries()) {
      const change = mapFigures(
        shapes[kind] ?? {},
        (value, column, steps) => value ?? Number(cursors[column]?.next().value) / steps,
      );
      yield { ...change, tick: ticks[index] };
    }
  }
  return { head, changes: { [Symbol.iterator]: changes } };
}
