import type { Material } from '@pocket-arcade/core/three-pigs';
import { FREDOKA_FAMILY, type Theme } from '@pocket-arcade/stage';

export const INK = '#3d2b2a';

/** The theme colours the paper, the words and the buttons. The illustration keeps its own paints. */
export const THEME: Theme = { background: '#fbf0d6', ink: INK, accent: '#a8432e', font: FREDOKA_FAMILY };

/** A flat colour, and the cooler one of its shadow. */
export type Paint = readonly [base: string, shade: string];

export const PAINT = {
  pig: ['#fbbcb6', '#ee979f'],
  snout: ['#f5939c', '#e2788b'],
  fur: ['#7f8ba3', '#626b89'],
  darkFur: ['#626b89', '#515875'],
  cream: ['#fff6e0', '#ead6b6'],
  red: ['#c9503a', '#a13b35'],
  apple: ['#ea4335', '#b82b35'],
  gold: ['#ffe23d', '#f5a81f'],
  denim: ['#5286b3', '#3f6799'],
  green: ['#6fa878', '#52896b'],
  straw: ['#f3cd6b', '#dda84c'],
  wood: ['#c48d55', '#a06c45'],
  plank: ['#e9a34f', '#b96f36'],
  bark: ['#94684a', '#744f40'],
  brick: ['#c4603f', '#a34736'],
  slate: ['#75939c', '#5d7888'],
  stone: ['#cfc3ad', '#aca195'],
  iron: ['#57525f', '#433d4c'],
  leaves: ['#7fae72', '#629468'],
  farLeaves: ['#5f936c', '#4e7f63'],
} as const;

export const COLOUR = {
  white: '#fffdf5',
  blush: '#f2788a',
  mouth: '#6e2635',
  butter: '#ffe9a0',
  sweat: '#bfe6f2',
  wind: '#7fb6c6',
  skyHigh: '#a9d3cf',
  skyLow: '#f7ecc8',
  farHill: '#b9d2b4',
  nearHill: '#9fc49f',
  meadowFar: '#cfdc9a',
  meadowNear: '#b3cd84',
  grass: '#7ea468',
  lane: '#eedcaa',
  laneEdge: '#c9b47f',
  wallpaper: '#1f4650',
  wallpaperStripe: '#27535c',
  floor: '#5a3d35',
  lamplight: '#ffc46b',
} as const;

/** A red apple would be lost among red bricks, so that house gets a golden one. */
export function applePaint(material: Material): Paint {
  return material === 'brick' ? PAINT.gold : PAINT.apple;
}

/** Each wall's pieces come in a few shades. */
export const WALL_PAINTS: Record<Material, readonly Paint[]> = {
  straw: [PAINT.straw, ['#f8dc88', '#e3b65a'], ['#eabd5a', '#d09a44']],
  sticks: [
    ['#dba468', '#a06c45'],
    ['#ecc993', '#b98f5c'],
    ['#cdb590', '#8d7558'],
  ],
  brick: [PAINT.brick, ['#d4754c', '#b3573d'], ['#b5523b', '#953f35']],
};
