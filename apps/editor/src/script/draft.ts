// A script on the screen has blank lines to type into. The world has none, as each would be an empty box.
import {
  LONGEST_MESSAGE,
  type Branch,
  type Choice,
  type Condition,
  type Page,
  type Passage,
} from '@pocket-arcade/core';

export const BLANK_PAGE: Page = { text: '' };

export function newBranch(when: readonly Condition[] = []): Branch {
  return { when, pages: [BLANK_PAGE], effects: [], choices: [] };
}

export function newChoice(): Choice {
  return { text: '', when: [], pages: [BLANK_PAGE], effects: [] };
}

export function isBlank({ text, link, work }: Page): boolean {
  return !text.trim() && !link?.url && !link?.label && !work;
}

function withEachPassage(
  branches: readonly Branch[],
  change: (pages: readonly Page[]) => readonly Page[],
): Branch[] {
  const passage = <Whole extends Passage>(whole: Whole): Whole => ({ ...whole, pages: change(whole.pages) });
  return branches.map((branch) => ({ ...passage(branch), choices: branch.choices.map(passage) }));
}

/** With a line to type into wherever there is none. */
export function padded(branches: readonly Branch[]): Branch[] {
  return withEachPassage(branches.length > 0 ? branches : [newBranch()], (pages) =>
    pages.length > 0 ? pages : [BLANK_PAGE],
  );
}

function isIdle({ when, pages, effects }: Passage): boolean {
  return when.length + pages.length + effects.length === 0;
}

function tidyPage({ text, link, work }: Page): Page {
  return { text, ...((link?.url || link?.label) && { link }), ...(work && { work }) };
}

/** Without what has not been filled in. A branch with only conditions stays, as it keeps the later ones silent. */
export function pruned(branches: readonly Branch[]): Branch[] {
  return withEachPassage(branches, (pages) => pages.filter((page) => !isBlank(page)).map(tidyPage))
    .map((branch) => ({
      ...branch,
      choices: branch.choices.filter((choice) => choice.text || !isIdle(choice)),
    }))
    .filter((branch) => !isIdle(branch) || branch.choices.length > 0);
}

/** Text that is too long for a page goes on over the next, from the end of a sentence or else of a word. */
export function inPages(text: string): string[] {
  const pages: string[] = [];
  let rest = text;
  while (rest.length > LONGEST_MESSAGE) {
    const most = rest.slice(0, LONGEST_MESSAGE);
    const [page = most] =
      /^[^]{100,}[.!?。\n](?=\s)/.exec(most) ??
      /^[^]+(?=\s)/.exec(most) ??
      /^[^]+[^\ud800-\udbff]/.exec(most) ??
      [];
    pages.push(page);
    rest = rest.slice(page.length).trimStart();
  }
  return [...pages, rest];
}

function implies(one: Condition, other: Condition): boolean {
  const isStricter = one.type === 'has' ? one.count >= other.count : one.count <= other.count;
  return one.type === other.type && one.token === other.token && isStricter;
}

/** The place of an earlier branch that holds whenever this one does, or -1. */
export function shadowOver(branches: readonly Branch[], index: number): number {
  const { when = [] } = branches[index] ?? {};
  return branches
    .slice(0, index)
    .findIndex(
      (earlier) =>
        pruned([earlier]).length > 0 &&
        earlier.when.every((other) => when.some((own) => implies(own, other))),
    );
}
