// The town's inks. Each character in a grid is one of these, and `.` is clear.
import type { Drawing, Frame } from '../../quest/drawing.ts';

export const CLEAR = '.';
export const OUTLINE = 'k';
export const SHADOW = 'z';
export const GLOW = 'L';
/** The view paints a work's picture where it finds this ink's colour. */
export const CANVAS = 'x';

const CLAY = '5c2c3c a04840 cc6a48 ee9a62';
export const SLATE = '262c54 3e4c80 5870a8 84a0cc';
const COPPER = '1f5f6e 3c8c98 64bcb4 a8e8d0';
export const PLUM = '3c2448 6c3c68 985480 c4809c';
export const STRAW = '6c4438 b8844c dcb064 f4dc90';
export const ROOFS: readonly string[] = [CLAY, SLATE, COPPER, PLUM];

export const RED = '8f2444 d63c4f ff7a6b';
export const BLUE = '2d4a9e 4a8fe6 a8e4ff';
const TEAL = '1f5f6e 35a0a0 8fe0c8';
export const VIOLET = '50407f 8268c4 bda6f0';
export const GINGER = 'b8552e ee8f3c ffbe6e';
export const PAINTS: readonly string[] = [RED, BLUE, TEAL, VIOLET, GINGER];

export const CREAM = '8c6c5c c4a480 e8d4a8 fbeecb';
export const ROSE = '8c5468 c88488 ecb0a4 fcd4c0';
export const SKY = '566086 94a3c2 bcd0e0 e0ecf0';
export const BRICK = '5c3540 915247 b46c54 d49470';
export const GRANITE = '45465f 7c788c 9c99a3 cbc6bd';

export const TAN = 'b8704e e3a672';
export const UMBER = '8f5a3c b8704e';

/** Close in tone, so that whoever walks on them stands out. */
export const PAVINGS: readonly string[] = ['8c6c5c ac9878 c4b08c d4c4a0', '7c788c 9c949c b8b0ac cbc6bd'];

const SUMMER = '1c4648 28664e 4a9050 a4c464';
const AUTUMN = '5c3448 94503f c87a44 f0b464';
const BLOSSOM = '74487f b0648a eea0a4 fcd4c0';
/** Both go by the season: spring, high summer and harvest. */
export const FOLIAGES: readonly string[] = [BLOSSOM, BLOSSOM, SUMMER, AUTUMN];
export const GRASSES: readonly string[] = ['#5a9c58', '#478a56', '#849448'];

/** Each material's inks, and their usual colours, from dark to light. */
const MATERIALS = {
  white: ['Ww', 'd9c8c4 fff6e0'],
  red: ['RrP', RED],
  gold: ['Yyl', 'd98a3d ffcf5c fff0b0'],
  pink: ['Ff', 'd0609a ffa8c0'],
  skin: ['Hh', 'e59a78 ffd6ac'],
  wood: ['mno', '54343a 8f5a3c c99258'],
  stone: ['stuv', GRANITE],
  water: ['ABCD', '33649c 4184b8 6cb4d6 d4f2ee'],
  leaves: ['bcde', SUMMER],
  roof: ['1234', CLAY],
  paint: ['567', TEAL],
  wall: ['gpqQ', CREAM],
} as const;

/** Colours for some materials, in place of their usual ones. */
export type Tints = Partial<Record<'skin' | 'leaves' | 'roof' | 'paint' | 'wall', string>>;

const COLOURS: Record<string, string> = {
  [OUTLINE]: '#1a1c2c',
  [SHADOW]: '#14183a48',
  [GLOW]: '#ffc46b28',
  [CANVAS]: '#ff00ff00',
};
const SHADES: Record<string, string> = { [CLEAR]: SHADOW };

function colourIn(colours: Record<string, string>, inks: string, ramp: string): void {
  ramp.split(' ').forEach((colour, tone) => (colours[inks.charAt(tone)] = `#${colour}`));
}

for (const [inks, ramp] of Object.values(MATERIALS)) {
  colourIn(COLOURS, inks, ramp);
  for (let tone = 1; tone < inks.length; tone++) SHADES[inks.charAt(tone)] = inks.charAt(tone - 1);
}

/** Each ink becomes the next one down its material. Where there was nothing, a shadow falls on the ground. */
export function darker(inks: string): string {
  let dark = '';
  for (const ink of inks) dark += SHADES[ink] ?? ink;
  return dark;
}

/** The colours of only the inks that some frames use. */
export function inksOf(frames: readonly Frame[], tints: Tints): Drawing['inks'] {
  const colours = { ...COLOURS };
  for (const [material, ramp] of Object.entries(tints))
    colourIn(colours, MATERIALS[material as keyof Tints][0], ramp);
  const used = frames.join();
  const inks: Record<string, string> = {};
  for (const ink in colours) if (used.includes(ink)) inks[ink] = colours[ink] as string;
  return inks;
}
