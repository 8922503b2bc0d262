import { blankSprite, limb, outline, type Sprite } from '@pocket-arcade/stage';
import { GOLD, RED, SAND, WOOD } from '../palette.ts';

/** Each stroke of the brush is a start, a bend and an end, on a grid from 0 to 9. It thins as it goes. */
const STROKES: Record<string, string> = {
  Z: '015180 804409 094899',
  E: '101519 115180 154574 195899',
  N: '101509 104589 898490',
  G: '811005 051979 858789 456595',
  A: '403509 406599 165686',
  R: '101519 009083 837515 355699',
  D: '101519 009095 958909',
};

interface Line {
  word: string;
  top: number;
  height: number;
  /** From one letter to the next. */
  pitch: number;
  radius: number;
  /** The shadow's ink, and the face's. */
  inks: readonly string[];
}

const LINES: readonly Line[] = [
  { word: 'ZEN', top: 6, height: 36, pitch: 40, radius: 4.8, inks: [RED.mid, SAND.bright] },
  { word: 'GARDEN', top: 53, height: 16, pitch: 20, radius: 2.3, inks: [RED.dark, GOLD.light] },
];

/** The name, written with a brush. */
export function makeName(): Sprite {
  const name = blankSprite(126, 76);
  for (const { word, top, height, pitch, radius, inks } of LINES) {
    for (const [layer, ink] of inks.entries()) {
      for (const [place, letter] of word.split('').entries()) {
        for (const stroke of STROKES[letter]?.split(' ') ?? []) {
          const at = (digit: number): [number, number] => [
            4 + radius + pitch * (place + Number(stroke[digit]) / 13) - layer,
            top + 2 + (height * Number(stroke[digit + 1])) / 9 - 2 * layer,
          ];
          limb(name, [...at(0), ...at(2), ...at(4)], ink, radius, radius / 2);
        }
      }
    }
  }
  return outline(name, () => WOOD.deep);
}
