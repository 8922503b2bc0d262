import { PROFILE_LIMITS } from '@pocket-arcade/core';
import { addressText, readAddress, type Use } from '../address.ts';
import { checkLength, type Entry } from '../entry.ts';
import type { Notes } from '../notes.ts';
import { plainText } from './plain-text.ts';
import { CUT, type PrivateDetails } from './private.ts';

function squeezed(text: string): string {
  return text.replaceAll(/\s+/g, ' ');
}

/** A field that may hold one text or a list of them. */
function oneOrMany(entry: Entry): Entry[] {
  return Array.isArray(entry.value) ? entry.items() : [entry];
}

/** Each word once, whatever its case, as it was first written. */
export function distinct(words: readonly string[]): string[] {
  const firsts = new Map<string, string>();
  for (const word of words)
    if (word !== '' && !firsts.has(word.toLowerCase())) firsts.set(word.toLowerCase(), word);
  return [...firsts.values()];
}

/** Every value of a résumé passes through here on its way to the profile, so none keeps a private detail. */
export class Reader {
  readonly notes: Notes;
  readonly #details: PrivateDetails;

  constructor(details: PrivateDetails, notes: Notes) {
    this.#details = details;
    this.notes = notes;
  }

  line(entry: Entry): string {
    return this.#public(squeezed(entry.text()), entry);
  }

  /** A list of words, or one text with commas between them. */
  words(entry: Entry): string[] {
    if (Array.isArray(entry.value)) return entry.items().map((item) => this.line(item));
    const text = this.#public(squeezed(entry.text(PROFILE_LIMITS.passage)), entry);
    return text.split(/[,;](?![^()]{0,200}\))/).map((word) => word.trim());
  }

  /** The plain text of each of a field's texts, if it has several. */
  passages(entry: Entry): string[] {
    const items = oneOrMany(entry);
    checkLength(items.map((item) => item.text(Infinity)).join(''), PROFILE_LIMITS.passage, entry.place);
    return items.map((item) => this.#passage(item)).filter((text) => text !== '');
  }

  address(entry: Entry, use: Use): string {
    if (!this.#details.areIn(addressText(entry, use))) return readAddress(entry, use, this.notes);
    this.notes.add('private', entry.place);
    return '';
  }

  #passage(entry: Entry): string {
    const written = entry.text(PROFILE_LIMITS.passage);
    const text = plainText(written);
    if (squeezed(text) !== squeezed(written)) this.notes.add('markup', entry.place);
    return this.#public(text, entry);
  }

  #public(text: string, { place }: Entry): string {
    const rest = this.#details.cutFrom(text);
    if (rest === text) return text;
    this.notes.add('cut', place);
    return rest === CUT ? '' : rest;
  }
}
