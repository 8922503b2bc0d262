// Which pixels of a picture are wall.
import type { Size } from '@pocket-arcade/core';
import { LevelError } from '../files/refusal.ts';
import type { Pixels } from './pixels.ts';

export interface Ink extends Size {
  /** 1 for wall, row by row. */
  dark: Uint8Array;
}

/** Colours are told apart by four bits of each channel, which evens out noise. */
const TONES = 4096;
const LEAST_CONTRAST = 3;
/** How far a tone may be from the wall's or the paper's, and still be a shade of it. */
const NEAR = 3;
/** The rest may be marks, a solution and soft edges. */
const LEAST_SHARE_IN_TWO_TONES = 0.75;

const channelsOf = (tone: number): [number, number, number] => [tone >> 8, (tone >> 4) & 15, tone & 15];

function lightness(tone: number): number {
  const [red, green, blue] = channelsOf(tone);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function differences(one: number, other: number): number[] {
  return channelsOf(one).map((value, channel) => value - (channelsOf(other)[channel] ?? 0));
}

const isNear = (one: number, other: number): boolean =>
  differences(one, other).every((step) => Math.abs(step) <= NEAR);

/** Whether a tone lies on the way from the paper to the wall, as a soft edge does and a coloured mark does not. */
function isBlend(tone: number, wall: number, paper: number): boolean {
  const share = (lightness(tone) - lightness(paper)) / (lightness(wall) - lightness(paper));
  const whole = differences(wall, paper);
  return differences(tone, paper).every(
    (step, channel) => Math.abs(step - share * (whole[channel] ?? 0)) <= NEAR,
  );
}

export function findInk(pixels: Pixels, notes: string[]): Ink {
  const { width, height } = pixels;
  const tones = new Uint16Array(width * height);
  const counts = new Uint32Array(TONES);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = pixels.colourAt(x, y);
      const tone = ((colour >> 12) & 0xf00) | ((colour >> 8) & 0xf0) | ((colour >> 4) & 0xf);
      tones[y * width + x] = tone;
      counts[tone] = (counts[tone] ?? 0) + 1;
    }
  }
  const used = [...counts.keys()]
    .filter((tone) => counts[tone])
    .toSorted((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const [commonest = 0] = used;
  const other = used.find(
    (tone) => !isNear(tone, commonest) && Math.abs(lightness(tone) - lightness(commonest)) >= LEAST_CONTRAST,
  );
  if (other === undefined) throw new LevelError('The picture has no dark walls on a light ground.');
  const [wall, paper] = lightness(other) < lightness(commonest) ? [other, commonest] : [commonest, other];
  const pixelsOf = (some: readonly number[]): number =>
    some.reduce((sum, tone) => sum + (counts[tone] ?? 0), 0);
  if (
    pixelsOf(used.filter((tone) => isNear(tone, wall) || isNear(tone, paper))) <
    LEAST_SHARE_IN_TWO_TONES * tones.length
  )
    throw new LevelError('The picture has too many colours to be a maze of dark walls on a light ground.');

  const marks = new Set(used.filter((tone) => !isBlend(tone, wall, paper)));
  if (marks.size > 0) notes.push('What is drawn in other colours was read as path.');
  const isDark = new Uint8Array(TONES);
  for (const tone of used)
    isDark[tone] = Number(!marks.has(tone) && 2 * lightness(tone) < lightness(wall) + lightness(paper));
  const dark = new Uint8Array(tones.length);
  for (let pixel = 0; pixel < tones.length; pixel++) dark[pixel] = isDark[tones[pixel] ?? 0] ?? 0;
  return { width, height, dark };
}
