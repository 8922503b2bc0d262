import { checkOrNull, oneOf, type Schema } from '@pocket-arcade/core';
import * as v from 'valibot';
import { parseRecord, type Shelf } from '../storage/shelf.ts';

const VERSION = 1;

/** A small record that spares a player some trouble. Where storage refuses it, it lasts as long as the game. */
export interface Memo<Content> {
  read(): Content | null;
  write(content: Content): void;
}

/** Null for a record that is missing, damaged, or of a later release. */
export function readRecord<Content>(shelf: Shelf, name: string, schema: Schema<Content>): Content | null {
  const record = parseRecord(shelf.read(name));
  return checkOrNull(v.object({ version: oneOf([VERSION]) }), record) && checkOrNull(schema, record);
}

export function recordOf(content: object): string {
  return JSON.stringify({ version: VERSION, ...content });
}

export function openMemo<Content extends object>(
  shelf: Shelf,
  name: string,
  schema: Schema<Content>,
): Memo<Content> {
  let unstored: Content | null = null;
  return {
    read: () => unstored ?? readRecord(shelf, name, schema),
    write(content) {
      const { version }: { version?: unknown } = Object(parseRecord(shelf.read(name)));
      // A later release's record is left as it is.
      if (!(Number(version) > VERSION)) shelf.jot(name, recordOf(content));
      unstored = shelf.read(name) === recordOf(content) ? null : content;
    },
  };
}
