import {
  SILKSCREEN_FAMILY,
  channelsOf,
  colourOf,
  mixColours,
  type Palette,
  type Theme,
} from '@pocket-arcade/stage';

export const NIGHT = '#0d1021';
export const LEAF = '#8fb573';
const LANTERN = '#ffd27a';

export const THEME: Theme = { background: NIGHT, ink: '#fff3d9', accent: LANTERN, font: SILKSCREEN_FAMILY };

/** The garden's inks as a lantern shows them. */
export const GARDEN: Palette = {
  // Leaves, from the deepest shade up.
  a: '#10262b',
  b: '#1d4540',
  c: '#2f6b4f',
  d: '#549150',
  e: LEAF,
  // Paving.
  m: '#5a4d55',
  n: '#8d7663',
  o: '#a48c6e',
  p: '#b49d79',
  // Roses.
  q: '#a02c50',
  r: '#e85d7a',
  s: '#ffc2c9',
  // The fountain's stone and water. The ripples' inks take turns, which makes the water run.
  t: '#5c5f7e',
  u: '#a3a3b5',
  v: '#e4ded5',
  w: '#2f6fa3',
  1: '#3f8fc0',
  2: '#5fb4d9',
  3: '#d8f6ff',
};
export const RIPPLE_INKS = ['1', '2', '3'] as const;

/** Paving sinks further into the dark than leaves do, so that a lane stays clear of its hedges. */
const PAVING = { inks: 'mnop', extraShare: 0.3 } as const;

/** What each step of light multiplies a colour by, and how far the colour then fades into `haze`. */
const LIGHT_STEPS = [
  { filter: NIGHT, haze: NIGHT, share: 1 },
  { filter: '#4870c0', haze: '#121734', share: 0.5 },
  { filter: '#6098f0', haze: '#1c2c50', share: 0.15 },
  { filter: '#b8b0d0', haze: '#3a2c48', share: 0.1 },
  { filter: '#fff0dc', haze: LANTERN, share: 0.02 },
  { filter: '#ffffe8', haze: LANTERN, share: 0.22 },
] as const;

export const LIGHT = { dark: 0, moon: 2, brightest: 5 } as const;

/** The garden's palette at each step from darkness, through moonlight, to the lantern's glow. */
export const GARDEN_BY_LIGHT: readonly Palette[] = LIGHT_STEPS.map(({ filter, haze, share }, step) => {
  const passed = channelsOf(filter);
  const shade = (colour: string): string =>
    mixColours(
      colourOf(channelsOf(colour).map((value, index) => (value * (passed[index] ?? 0)) / 255)),
      haze,
      share,
    );
  const sunk = (ink: string): number =>
    step <= LIGHT.moon && PAVING.inks.includes(ink) ? PAVING.extraShare : 0;
  return Object.fromEntries(
    Object.entries(GARDEN).map(([ink, colour]) => [ink, mixColours(shade(colour), NIGHT, sunk(ink))]),
  );
});

/** The figures, what they carry, and the signs that float over them. */
export const FIGURE: Palette = {
  k: '#1f1428',
  K: '#1f142859',
  w: '#fffaf0',
  W: '#d5c8d8',
  o: '#f5a04a',
  p: '#ff9db0',
  r: '#e0384f',
  R: '#96244a',
  y: '#ffd84f',
  Y: '#d9902b',
  l: '#fff6c2',
  b: '#8a5230',
  B: '#5e3429',
  c: '#b0733e',
  t: '#ecc48f',
  s: '#ffd3b0',
  g: '#eceaf5',
  G: '#aaa6c9',
  v: '#a874d6',
  V: '#6b4499',
  n: '#5aa9e6',
  N: '#35639e',
};

export const PAW_PRINTS: Record<'kitty' | 'bear', Palette> = {
  kitty: { x: '#fff3d94d' },
  bear: { x: '#3a1f2a80' },
};

/** The sky from its top down, then the castle against it. */
export const SKY: Palette = {
  1: NIGHT,
  2: '#171b3d',
  3: '#252a58',
  4: '#3d3a72',
  5: '#5d4a84',
  s: '#8f93cf',
  m: '#fff3d9',
  M: '#e3cfb0',
  a: '#151735',
  b: '#2a2c56',
  c: '#454a80',
  d: '#6f76ad',
  r: '#3b1f4a',
  R: '#70376b',
  f: '#e0384f',
  y: LANTERN,
  t: '#12203a',
};

export const CONFETTI = ['#ffd84f', '#ff9db0', '#e0384f', '#5aa9e6', '#8fd673', '#a874d6'] as const;
