/** About 76 letters: whole sentences if any fit, or else whole words, or else as many letters as fit. */
const PAGE = /\S.{0,74}(?:[.!?…]["”]?(?=\s)|[。！？]|.$)|\S.{0,75}(?=\s)|\S.{0,75}/gsu;

/** Cuts a story into captions. */
export function pagesOf(story: string): string[] {
  return story.trim().match(PAGE) ?? [];
}
