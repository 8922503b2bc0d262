// The town's inks. Each character in a grid is one of these, and any other is clear.
import type { Drawing, DrawingKind, Frame } from '../../quest/drawing.ts';

export const INK = { clear: '.', outline: 'k', shadow: 'z', glow: 'L', canvas: 'x' } as const;

/** The inks of each material, from dark to light. */
const MARKS = {
  white: 'Ww',
  red: 'RrP',
  gold: 'Yyl',
  pink: 'Ff',
  skin: 'Hh',
  wood: 'mno',
  stone: 'stuv',
  water: 'ABCD',
  leaves: 'abcde',
  roof: '1234',
  paint: '567',
  wall: 'gpqQ',
} as const;

/** Colours for some materials, from dark to light, in place of their usual ones. */
export type Tints = Partial<Record<keyof typeof MARKS, string>>;

export const ROOFS = {
  clay: '#5c2c3c #a04840 #cc6a48 #ee9a62',
  slate: '#262c54 #3e4c80 #5870a8 #84a0cc',
  copper: '#1c4450 #2c7478 #48a094 #8cd0b0',
  plum: '#3c2448 #6c3c68 #985480 #c4809c',
  straw: '#6c4438 #b8844c #dcb064 #f4dc90',
} as const;

export const PAINTS = {
  red: '#8f2444 #d63c4f #ff7a6b',
  blue: '#2d4a9e #4a8fe6 #a8e4ff',
  teal: '#1f5f6e #35a0a0 #8fe0c8',
  violet: '#50407f #8268c4 #bda6f0',
  ginger: '#b8552e #ee8f3c #ffbe6e',
} as const;

export const WALLS = {
  cream: '#8c6c5c #c4a480 #e8d4a8 #fbeecb',
  rose: '#8c5468 #c88488 #ecb0a4 #fcd4c0',
  sky: '#566086 #94a3c2 #bcd0e0 #e0ecf0',
  brick: '#5c3540 #915247 #b46c54 #d49470',
  granite: '#45465f #7c788c #a8a2a8 #cbc6bd',
} as const;

/** For the wall's inks, close in tone so that whoever walks on them stands out. */
export const PAVINGS: readonly string[] = [
  '#8c6c5c #a08c78 #bca88c #ccba9c',
  '#6f6f85 #86808c #a09aa0 #b4aeac',
  '#8c5468 #a07060 #bc8c70 #cca080',
];

export const FLOORS: readonly string[] = [
  '#54343a #8c5c40 #b8844c #c89858',
  '#45465f #86808c #a8a2a8 #cbc6bd',
];

export const LEAVES = {
  summer: '#162a3c #1c4648 #28664e #4a9050 #a4c464',
  autumn: '#2c2038 #5c3448 #94503f #c87a44 #f0b464',
  blossom: '#2c2547 #74487f #b0648a #eea0a4 #ffdcd8',
} as const;

const USUAL: Required<Tints> = {
  white: '#d9c8c4 #fff6e0',
  red: PAINTS.red,
  gold: '#d98a3d #ffcf5c #fff0b0',
  pink: '#d0609a #ffa8c0',
  skin: '#e59a78 #ffd6ac',
  wood: '#54343a #8f5a3c #c99258',
  stone: '#45465f #6f6f85 #9c99a3 #cbc6bd',
  water: '#33649c #4184b8 #6cb4d6 #d4f2ee',
  leaves: LEAVES.summer,
  roof: ROOFS.clay,
  paint: PAINTS.teal,
  wall: WALLS.cream,
};

const FIXED = {
  [INK.outline]: '#1a1c2c',
  [INK.shadow]: '#14183a48',
  [INK.glow]: '#ffc46b28',
  // The view paints a work's picture where it finds this.
  [INK.canvas]: '#ff00ff00',
};

const SHADES: Record<string, string> = { [INK.clear]: INK.shadow };
for (const marks of Object.values(MARKS)) {
  for (let tone = 1; tone < marks.length; tone++) SHADES[marks.charAt(tone)] = marks.charAt(tone - 1);
}

/** The next ink down its material, or a shadow on the ground where there was nothing. */
export function darker(inks: string): string {
  return inks.replace(/./g, (ink) => SHADES[ink] ?? ink);
}

/** What a drawing is, but for its name and its inks' colours. */
export interface Sketch {
  frames: readonly Frame[];
  kind?: DrawingKind;
  tints?: Tints;
}

/** It lists only the inks that it uses. */
export function drawingOf(name: string, { frames, kind = 'thing', tints }: Sketch): Drawing {
  const colours = Object.entries({ ...USUAL, ...tints }).flatMap(([material, ramp]) =>
    ramp.split(' ').map((colour, tone) => [MARKS[material as keyof Tints].charAt(tone), colour] as const),
  );
  const used = frames.join();
  const inks = [...Object.entries(FIXED), ...colours].filter(([ink]) => used.includes(ink));
  return { name, kind, inks: Object.fromEntries(inks), frames };
}
