// The signwriter's capitals, in the figures' inks.
import { GOLD, INK, RED, layered, remembered, shaded, type Layer } from '@pocket-arcade/adventure';
import { CLEAR, inkAt, outlined, readSprite, type Sprite } from '@pocket-arcade/stage';

/** Each strip has its letters side by side, with a bar between them. */
const STRIPS = {
  ABCDEFGHIJ: `
    ..xxx..|xxxxxx.|..xxxxx|xxxxx..|xxxxxxx|xxxxxxx|..xxxxx|xxx.xxx|xxxx|..xxxx
    ..xxx..|.xx..xx|.xx..xx|.xx.xx.|.xx...x|.xx...x|.xx..xx|xx...xx|.xx.|...xx.
    .xx.xx.|.xx..xx|xx....x|.xx..xx|.xx.x..|.xx.x..|xx....x|xx...xx|.xx.|...xx.
    .xx.xx.|.xxxxx.|xx.....|.xx..xx|.xxxx..|.xxxx..|xx.....|xxxxxxx|.xx.|...xx.
    .xxxxx.|.xx..xx|xx.....|.xx..xx|.xx.x..|.xx.x..|xx..xxx|xx...xx|.xx.|...xx.
    xx...xx|.xx..xx|xx....x|.xx..xx|.xx....|.xx....|xx...xx|xx...xx|.xx.|xx.xx.
    xx...xx|.xx..xx|.xx..xx|.xx.xx.|.xx...x|.xx....|.xx..xx|xx...xx|.xx.|xx.xx.
    xxx.xxx|xxxxxx.|..xxxx.|xxxxx..|xxxxxxx|xxxx...|..xxx.x|xxx.xxx|xxxx|.xxx..`,
  KLMNOPQRS: `
    xxx..xx|xxxx...|xxx...xxx|xxx..xxx|..xxx..|xxxxxx.|..xxx..|xxxxxx.|.xxxxx
    .xx..xx|.xx....|.xxx.xxx.|.xxx..xx|.xx.xx.|.xx..xx|.xx.xx.|.xx..xx|xx..xx
    .xx.xx.|.xx....|.xxxxxxx.|.xxxx.xx|xx...xx|.xx..xx|xx...xx|.xx..xx|xx...x
    .xxxx..|.xx....|.xx.x.xx.|.xxxxxxx|xx...xx|.xx..xx|xx...xx|.xxxxx.|.xxx..
    .xxxx..|.xx....|.xx...xx.|.xx.xxxx|xx...xx|.xxxxx.|xx.x.xx|.xx.xx.|...xx.
    .xx.xx.|.xx...x|.xx...xx.|.xx..xxx|xx...xx|.xx....|xx.xxxx|.xx..xx|x...xx
    .xx..xx|.xx..xx|.xx...xx.|.xx...xx|.xx.xx.|.xx....|.xx.xx.|.xx..xx|xx..xx
    xxx..xx|xxxxxxx|xxxx.xxxx|xxxx..xx|..xxx..|xxxx...|..xxxxx|xxx..xx|xxxxx.`,
  'TUVWXYZ’-.!': `
    xxxxxxxx|xxx.xxx|xxx.xxx|xxx....xxx|xxx.xxx|xxx..xxx|xxxxxxx|xx|....|..|xx
    xx.xx.xx|xx...xx|xx...xx|xx......xx|xx...xx|.xx..xx.|xx...xx|xx|....|..|xx
    x..xx..x|xx...xx|xx...xx|xx..xx..xx|.xx.xx.|.xx..xx.|x...xx.|.x|....|..|xx
    ...xx...|xx...xx|xx...xx|xx..xx..xx|..xxx..|..xxxx..|...xx..|x.|xxxx|..|xx
    ...xx...|xx...xx|.xx.xx.|xx.xxxx.xx|..xxx..|...xx...|..xx...|..|xxxx|..|xx
    ...xx...|xx...xx|.xx.xx.|.xxxxxxxx.|.xx.xx.|...xx...|.xx...x|..|....|..|..
    ...xx...|xx...xx|..xxx..|.xxx..xxx.|xx...xx|...xx...|xx...xx|..|....|xx|xx
    ..xxxx..|.xxxxx.|...x...|.xx....xx.|xxx.xxx|..xxxx..|xxxxxxx|..|....|xx|xx`,
};
/** The acute, the grave, the circumflex, the tilde and the diaeresis. */
const ACCENTS: Record<string, string> = {
  '\u0301': `
    ..xx.
    .xx..`,
  '\u0300': `
    .xx..
    ..xx.`,
  '\u0302': `
    .xxx.
    xx.xx`,
  '\u0303': `
    .xx.x
    x.xx.`,
  '\u0308': `
    xx.xx
    xx.xx`,
};
const ACCENT_ROWS = 3;
const PAINT_BY_ROW = INK.white.repeat(ACCENT_ROWS + 3) + GOLD.light.repeat(2) + GOLD.mid.repeat(3);
/** With room for accents, a shadow and an outline. */
export const LINE_DOTS = 14;

function glyphOf(letter: string): Sprite | undefined {
  const [letters = '', strip] = Object.entries(STRIPS).find(([each]) => each.includes(letter)) ?? [];
  const rows = strip?.trim().split(/\s+/);
  return rows && readSprite(rows.map((row) => row.split('|')[letters.indexOf(letter)]).join(' '));
}

function lettersOf(word: string): string[] {
  return Array.from(word.toUpperCase().replaceAll("'", '’').normalize('NFD'));
}

export function canLetter(word: string): boolean {
  return lettersOf(word).every((letter) => letter in ACCENTS || glyphOf(letter));
}

/** A word that `canLetter` allows. */
export const lettered: (word: string) => Sprite = remembered((word) => {
  const layers: Layer[] = [];
  let [right, middle] = [0, 0];
  for (const letter of lettersOf(word)) {
    const glyph = glyphOf(letter);
    layers.push(glyph ? [glyph, right, ACCENT_ROWS] : [ACCENTS[letter] ?? '', middle - 2.5, 0]);
    if (glyph) [right, middle] = [right + glyph.width + 1, right + glyph.width / 2];
  }
  const shape = layered(right, LINE_DOTS, ...layers);
  const isInked = (x: number, y: number): boolean => inkAt(shape, x, y) !== CLEAR;
  return outlined(
    shaded(right - 1, LINE_DOTS - 2, (x, y) =>
      isInked(x, y) ? PAINT_BY_ROW[y] : isInked(x, y - 1) && RED.mid,
    ),
  );
});
