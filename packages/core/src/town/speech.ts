// Fits words of any length into what a world's conversations can hold.
import { LONGEST_MESSAGE, STORY_LIMITS } from '../quest/kinds.ts';
import type { Branch, Choice, Page, Passage } from '../quest/story.ts';
import { shared } from './lists.ts';
import type { Say } from './words.ts';

const PAGE_CHARACTERS = 180;
/** A conversation cannot be left half way, so no more than this is said before the visitor is asked. */
const PAGES_UNASKED = 5;
const PAGES_A_PART = 8;
/** One choice is kept for leaving. */
const MOST_PARTS = STORY_LIMITS.choices - 1;
/** Any three pages in a row hold a full page's characters, so a text of so many full pages always fits. */
const MOST_FULL_PAGES = 110;

const NOT_WITHIN_A_CHARACTER = '(?![\\udc00-\\udfff])';

/** Cut short, with an ellipsis, if it is too long for a name or a message. */
export function clipped(text: string, longest: number = LONGEST_MESSAGE): string {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** A page ends at the last sentence that fits, or failing that at the last word. */
export function pagesOf(text: string = ''): Page[] {
  const longest = Math.min(
    Math.max(PAGE_CHARACTERS, Math.ceil(text.length / MOST_FULL_PAGES)),
    LONGEST_MESSAGE,
  );
  // With no lookbehind, which Safari before 16.4 refuses.
  const pages = [
    `(?=\\S).{0,${longest - 2}}(?:..?(?=\\n|$)|[。！？]|[.!?…؟।]["”’)]?(?=\\s))`,
    `\\S.{0,${longest - 1}}(?=\\s)`,
    `\\S.{0,${longest - 1}}${NOT_WITHIN_A_CHARACTER}`,
  ];
  const page = new RegExp(pages.join('|'), 'gs');
  return (text.match(page) ?? []).map((words) => ({ text: words.trimEnd() }));
}

function passage(pages: readonly Page[], rest?: Partial<Passage>): Passage {
  return { when: [], pages, effects: [], ...rest };
}

export function choice(text: string, pages: readonly Page[] = [], rest?: Partial<Passage>): Choice {
  return { text: clipped(text), ...passage(pages, rest) };
}

export function branch(pages: readonly Page[], rest?: Partial<Branch>): Branch {
  return { ...passage(pages), choices: [], ...rest };
}

/** Says all of a few pages. Of many it says the first, and offers the rest in parts. */
export function speech(say: Say, pages: readonly Page[]): Branch {
  if (pages.length <= PAGES_UNASKED) return branch(pages);
  const [first, rest] = [pages.slice(0, PAGES_UNASKED - 2), pages.slice(PAGES_UNASKED - 2)];
  const count = Math.min(Math.ceil(rest.length / PAGES_A_PART), MOST_PARTS);
  const parts = shared(rest, count).map((part, index) =>
    choice(count > 1 ? say('part', { number: index + 1, count }) : say('more'), part),
  );
  return branch(first, { choices: [...parts, choice(say('enough'))] });
}
