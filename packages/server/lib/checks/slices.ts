// All that can be long in an honest score is its replay's list of changes. So a long body is cut into that list's
// slices and what stands round them, and no long text is ever parsed, whatever shape a stranger gives it.
import { lengthOf, parseBody, parseJson, textOf, type Body } from '../body.ts';
import { Refusal } from '../refusal.ts';

const CHANGES_A_SLICE = 256;
/** The list is in the replay, which is in the body. */
const LIST_DEPTH = 3;
const LIST_NAME = /"changes"\s*:\s*$/;
const NAME_LETTERS = 40;
/** No replay that is near the limit has objects and lists closer together than this. */
const BYTES_A_CONTAINER = 12;

export interface Lengths {
  /** Of the whole JSON. */
  bodyBytes: number;
  /** Of as much as is parsed at once. */
  partBytes: number;
}

/** Gives the text before the list, each slice of it, and the text after it. With no list, there is one part. */
async function cut(pieces: AsyncIterable<string>, { bodyBytes, partBytes }: Lengths): Promise<string[]> {
  const parts: string[] = [];
  let part = '';
  let [depth, containers, changes] = [0, 0, 0];
  let [isInList, isInString, isEscaped] = [false, false, false];

  function add(text: string): void {
    part += text;
    if (part.length > partBytes)
      throw new Refusal(413, 'The body holds more than any run with options that this server ranks.');
  }

  /** Follows the JSON's nesting, and says whether a part ends at this letter. */
  function endsPart(piece: string, at: number): boolean {
    const letter = piece[at];
    if (isInString) {
      isInString = isEscaped || letter !== '"';
      isEscaped = !isEscaped && letter === '\\';
      return false;
    }
    switch (letter) {
      case '"':
        isInString = true;
        return false;
      case '[':
      case '{':
        if (++containers > bodyBytes / BYTES_A_CONTAINER)
          throw new Refusal(413, 'The body has more lists and objects than any replay.');
        if (++depth !== LIST_DEPTH || letter !== '[' || parts.length > 0) return false;
        isInList = LIST_NAME.test((part.slice(-NAME_LETTERS) + piece.slice(0, at)).slice(-NAME_LETTERS));
        return isInList;
      case ']':
      case '}':
        if (depth-- !== LIST_DEPTH || letter !== ']' || !isInList) return false;
        isInList = false;
        return true;
      case ',':
        return isInList && depth === LIST_DEPTH && ++changes % CHANGES_A_SLICE === 0;
      default:
        return false;
    }
  }

  for await (const piece of pieces) {
    let from = 0;
    for (let at = 0; at < piece.length; at++) {
      if (!endsPart(piece, at)) continue;
      add(piece.slice(from, at));
      parts.push(part);
      [part, from] = ['', at + 1];
    }
    add(piece.slice(from));
  }
  return [...parts, part];
}

/** A list to be read by index, of which only the slice that was last read is held as objects. */
function listOf(slices: readonly string[]): unknown[] {
  let [held, items]: [number, unknown[]] = [-1, []];
  function sliceAt(index: number): unknown[] {
    if (index !== held) [held, items] = [index, parseJson(`[${slices[index] ?? ''}]`) as unknown[]];
    return items;
  }
  const length = (slices.length - 1) * CHANGES_A_SLICE + sliceAt(slices.length - 1).length;
  return new Proxy<unknown[]>([], {
    get(list, key): unknown {
      if (key === 'length') return length;
      const index = typeof key === 'string' ? Number(key) : NaN;
      if (Number.isNaN(index)) return Reflect.get(list, key);
      return sliceAt(Math.floor(index / CHANGES_A_SLICE))[index % CHANGES_A_SLICE];
    },
  });
}

/** Gives what `JSON.parse` would, but that a long replay's changes are parsed only as they are read. */
export async function parseScore(body: Body, lengths: Lengths): Promise<unknown> {
  const { bodyBytes, partBytes } = lengths;
  if (lengthOf(body) <= Math.min(partBytes, bodyBytes)) return parseBody(body, bodyBytes);
  const [before = '', ...slices] = await cut(textOf(body, bodyBytes), lengths);
  const after = slices.pop();
  if (after === undefined) return parseJson(before);
  // Unless the list was closed, this is not JSON.
  const score = parseJson(`${before}[]${slices.length > 0 ? after : ''}`) as { replay?: object };
  return { ...score, replay: score.replay && { ...score.replay, changes: listOf(slices) } };
}
