import { PROFILE_LIMITS } from '@pocket-arcade/core';

/** Room for the longest list of the format, and as many blanks again. */
const MOST_ITEMS = 1000;
const LONGEST_KEY = 40;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a value says nothing, as the fields of a template do until they are filled in. */
export function isBlank(value: unknown, depth: number = 4): boolean {
  if (typeof value === 'string') return value.trim() === '';
  if (value === undefined || value === null) return true;
  if (typeof value !== 'object' || depth === 0) return false;
  return Object.values(value).every((inner) => isBlank(inner, depth - 1));
}

/** A value in a refusal. It is never quoted, since it may be private. */
export function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'an object';
  if (typeof value === 'string') return 'text';
  return typeof value === 'boolean' || value === null || value === undefined
    ? String(value)
    : `a ${typeof value}`;
}

export function checkLength(text: string, longest: number, place: string): string {
  if (text.length > longest)
    throw new Error(`${place} has ${text.length} characters, past the limit of ${longest}.`);
  return text;
}

export function checkCount<Item>(items: Item[], most: number, what: string): Item[] {
  if (items.length > most) throw new Error(`There are ${items.length} ${what}, past the limit of ${most}.`);
  return items;
}

/** A key in a message: short, and with nothing that a terminal would obey. */
function shown(key: string): string {
  return key.slice(0, LONGEST_KEY).replaceAll(/\p{C}/gu, '?');
}

/** A value in the file. It knows its place, for messages, and which of its fields nobody has asked for. */
export class Entry {
  readonly value: unknown;
  readonly place: string;
  readonly #fields = new Map<string, Entry>();
  #items: Entry[] = [];

  constructor(value: unknown, place: string = '') {
    this.value = value;
    this.place = place;
  }

  get isBlank(): boolean {
    return isBlank(this.value);
  }

  /** The field of that name, or else the first of its other names that is filled in. */
  field(name: string, ...otherNames: string[]): Entry {
    if (!isObject(this.value) && !this.isBlank) throw this.#misfit('an object');
    const values = isObject(this.value) ? this.value : {};
    const key = [name, ...otherNames].find((each) => !isBlank(values[each])) ?? name;
    const field = this.#fields.get(key) ?? new Entry(values[key], this.#placeOf(key));
    this.#fields.set(key, field);
    return field;
  }

  /** The items of a list, without the blank ones. */
  items(): Entry[] {
    if (!Array.isArray(this.value)) {
      if (this.isBlank) return [];
      throw this.#misfit('a list');
    }
    this.#items = checkCount<unknown>(this.value, MOST_ITEMS, `items in ${this.place}`)
      .map((item, index) => new Entry(item, `${this.place}[${index}]`))
      .filter((item) => !item.isBlank);
    return this.#items;
  }

  /** The text, which is empty if the value is blank. A number, such as a year, counts as text. */
  text(longest: number = PROFILE_LIMITS.line): string {
    if (this.isBlank) return '';
    if (typeof this.value !== 'string' && typeof this.value !== 'number') throw this.#misfit('text');
    return checkLength(String(this.value).trim(), longest, this.place);
  }

  /** The places of all that is filled in and was not read, each once, such as `work[].location`. */
  unread(): string[] {
    const isOpened = isObject(this.value) && this.#fields.size > 0;
    const own = Object.entries(isOpened ? this.value : {})
      .filter(([key, value]) => !this.#fields.has(key) && !isBlank(value))
      .map(([key]) => this.#placeOf(key).replaceAll(/\[\d+\]/g, '[]'));
    const inner = [...this.#fields.values(), ...this.#items].flatMap((entry) => entry.unread());
    return [...new Set([...inner, ...own])];
  }

  #placeOf(key: string): string {
    return this.place === '' ? shown(key) : `${this.place}.${shown(key)}`;
  }

  #misfit(wanted: string): Error {
    return new Error(`${this.place} must be ${wanted}, not ${kindOf(this.value)}.`);
  }
}
