const CAPTION_LETTERS = 76;
/** A letter of Chinese, Japanese or Korean takes about the room and the reading of two Latin ones. */
const WIDE = /[\u3000-\u9fff\uac00-\ud7af\uff00-\uff60]/g;
/** French ties its marks to their words with a no-break space. */
const SPACE = '(?=[^\\S\\u00a0])';
/** Where a caption may end, from best to worst: after a sentence, after a word or a clause, or anywhere. */
const ENDINGS = [
  `(?:$|(?<=[.!?…]\\u00a0?["”“»]?)${SPACE}|(?<=[。！？][」』）]?)(?![」』）]))`,
  `(?:${SPACE}|(?<=、))`,
  '',
];

/** Cuts a story into captions. */
export function pagesOf(story: string): string[] {
  const words = story.trim();
  if (!words) return [];
  const room = words.length + (words.match(WIDE)?.length ?? 0);
  const longest = Math.round((CAPTION_LETTERS * words.length) / room);
  const page = new RegExp(ENDINGS.map((ending) => `\\S.{0,${longest - 1}}${ending}`).join('|'), 'gsu');
  return words.match(page) ?? [];
}
