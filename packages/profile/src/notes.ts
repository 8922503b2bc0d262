const MOST_LISTED = 20;

const SENTENCES = {
  private: 'Left out as private',
  cut: 'An e-mail address, phone number or street address was cut from',
  unsafe: 'Left out, as it is not a web address or a path',
  untitled: 'Left out, as it has no name',
  unlinked: 'Left out, as it has no url',
  scheme: 'Taken for a site, and given https://',
  markup: 'HTML or Markdown became plain text in',
  unread: 'A profile has no place for',
} as const;

export type Reason = keyof typeof SENTENCES;

/** What was changed or left out. A note names places and never values, so that a build's log leaks nothing. */
export class Notes {
  readonly #places = new Map<string, Set<string>>();

  add(reason: Reason, place: string): void {
    this.#places.set(reason, (this.#places.get(reason) ?? new Set<string>()).add(place));
  }

  /** One sentence for each reason. */
  sentences(): string[] {
    return Object.entries(SENTENCES).flatMap(([reason, sentence]) => {
      const places = [...(this.#places.get(reason) ?? [])];
      if (places.length === 0) return [];
      const more = places.length > MOST_LISTED ? ` and ${places.length - MOST_LISTED} more` : '';
      return [`${sentence}: ${places.slice(0, MOST_LISTED).join(', ')}${more}.`];
    });
  }
}
