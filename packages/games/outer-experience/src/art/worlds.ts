import type { BodyId } from '@pocket-arcade/core/outer-experience';
import { JUPITER_BANDS, RED_SPOT, type Ramp } from '../palette.ts';

// This is the scene's palette. It is apart from palette.ts so that it loads with the scene.

/** How a map is painted. The numbers are those of the painter's `KIND`. */
export const KINDS = { gas: 0, rock: 1, star: 2, sky: 3 } as const;

export interface Paint {
  kind: keyof typeof KINDS;
  /** By latitude on a gas world, and by terrain on any other. */
  ramp: Ramp;
  /** The colour of a gas world's great storm, or of a moon's cracks and craters. */
  mark: string;
  /**
   * Gas: turbulence, the great storm's size, white cloud, heat.
   * Rock: craters, cracks, volcanoes, bright rays.
   */
  amounts: readonly [number, number, number, number];
  seed: number;
}

export interface Rings {
  /** In radii of the planet. */
  inner: number;
  outer: number;
  ramp: Ramp;
}

export interface World extends Paint {
  /** The colour of its atmosphere, if it has one. */
  air?: string;
  /** The colour that its night side gives off. */
  glow?: string;
  /** The polar radius, as a share of the equator's. */
  flatness?: number;
  rings?: Rings;
}

export const SKY: Paint = {
  kind: 'sky',
  ramp: [
    [0, '#03040c'],
    [25, '#070a18'],
    [52, '#11162e'],
    [76, '#2a2a44'],
    [100, '#5e5258'],
  ],
  mark: '#08202c',
  amounts: [0, 0, 0, 0],
  seed: 4,
};

export const STAR_COLOURS = ['#ffffff', '#dfe8ff', '#b4c8ff', '#fff0d4', '#ffd2a0'] as const;
export const CORONA = { inner: '#ffe6b0', outer: '#ff8a3c' } as const;
export const STARLIGHT = '#0f1322';
/** The light behind each of Jupiter's moons, from Io outwards. */
export const WAKES = ['#ffb13c', '#5fd8ff', '#ff6f9c', '#8f7cff'] as const;

export const WORLDS: Record<BodyId, World> = {
  sun: {
    kind: 'star',
    ramp: [
      [0, '#7a2408'],
      [22, '#f07a1c'],
      [50, '#ffc452'],
      [75, '#ffe9a6'],
      [100, '#fffbe8'],
    ],
    mark: '#ffffff',
    amounts: [0, 0, 0, 0],
    seed: 2,
  },
  jupiter: {
    kind: 'gas',
    ramp: JUPITER_BANDS,
    mark: RED_SPOT,
    amounts: [1, 1, 0.25, 0],
    seed: 3,
    air: '#7d86a4',
    flatness: 0.965,
  },
  io: {
    kind: 'rock',
    ramp: [
      [10, '#8a5528'],
      [32, '#d59a3e'],
      [48, '#e9d068'],
      [62, '#f3e9a8'],
      [74, '#f8f4dc'],
      [90, '#b9b45a'],
    ],
    mark: '#c8501e',
    amounts: [0, 0, 1, 0],
    seed: 5,
  },
  europa: {
    kind: 'rock',
    ramp: [
      [10, '#a67d5c'],
      [34, '#d6c2a6'],
      [52, '#ece8de'],
      [85, '#dbe7f0'],
    ],
    mark: '#94502e',
    amounts: [0.04, 1, 0, 0.3],
    seed: 6,
  },
  ganymede: {
    kind: 'rock',
    ramp: [
      [10, '#4e443c'],
      [46, '#756657'],
      [52, '#a89e90'],
      [90, '#d3d0cc'],
    ],
    mark: '#d8d4cc',
    amounts: [0.4, 0.3, 0, 0.7],
    seed: 7,
  },
  callisto: {
    kind: 'rock',
    ramp: [
      [10, '#37302f'],
      [50, '#62554a'],
      [90, '#948470'],
    ],
    mark: '#e6e0d4',
    amounts: [1, 0, 0, 1],
    seed: 8,
  },
  aurelia: {
    kind: 'gas',
    ramp: [
      [0, '#6d6a66'],
      [20, '#b08d5c'],
      [28, '#e2c58c'],
      [34, '#c48f58'],
      [41, '#efd9a4'],
      [50, '#fbefcb'],
      [55, '#e5bd7c'],
      [59, '#cf9060'],
      [63, '#f0d6a0'],
      [69, '#d6a868'],
      [74, '#e6cf9e'],
      [84, '#a89a78'],
      [100, '#5f7c88'],
    ],
    mark: '#fff6e0',
    amounts: [0.3, 0, 0, 0],
    seed: 9,
    air: '#e0c48c',
    flatness: 0.91,
    rings: {
      inner: 1.25,
      outer: 2.3,
      ramp: [
        [0, '#6b5a4a00'],
        [4, '#7d6a5650'],
        [22, '#96806488'],
        [26, '#ccb088e8'],
        [44, '#ead6b0f8'],
        [60, '#d2ac80ee'],
        [62, '#40342a18'],
        [67, '#40342a20'],
        [69, '#cdb99cd0'],
        [87, '#b3a28cb0'],
        [88.5, '#40342a10'],
        [90, '#b3a28ca0'],
        [96, '#a0948480'],
        [97, '#a0948400'],
      ],
    },
  },
  vesper: {
    kind: 'gas',
    ramp: [
      [0, '#1c1844'],
      [22, '#43318a'],
      [32, '#8a62c0'],
      [38, '#4c3696'],
      [46, '#c592d4'],
      [51, '#f2c8de'],
      [56, '#7a54b4'],
      [63, '#b884cc'],
      [70, '#4e3a9c'],
      [80, '#302872'],
      [100, '#161438'],
    ],
    mark: '#f7bcd4',
    amounts: [0.75, 0, 0, 0],
    seed: 10,
    air: '#a684ff',
    glow: '#4dffb8',
    rings: {
      inner: 1.4,
      outer: 1.9,
      ramp: [
        [0, '#b9a8ff00'],
        [4, '#b9a8ffb0'],
        [9, '#b9a8ff14'],
        [34, '#b9a8ff20'],
        [38, '#e6d4ffd0'],
        [43, '#b9a8ff14'],
        [72, '#b9a8ff10'],
        [78, '#fbe4ffe8'],
        [90, '#d9c4ffc0'],
        [95, '#b9a8ff00'],
      ],
    },
  },
  halcyon: {
    kind: 'gas',
    ramp: [
      [0, '#c8ecec'],
      [16, '#4ea8b8'],
      [30, '#17628e'],
      [39, '#2c94ac'],
      [46, '#1a6f98'],
      [52, '#58c4c4'],
      [58, '#1c7aa0'],
      [68, '#124f84'],
      [80, '#3fa0b8'],
      [100, '#d8f4f0'],
    ],
    mark: '#0a2f62',
    amounts: [1.5, 0.8, 1, 0],
    seed: 11,
    air: '#62d0ff',
    rings: {
      inner: 1.45,
      outer: 2.05,
      ramp: [
        [0, '#a8e0f000'],
        [25, '#a8e0f048'],
        [55, '#e4faffc0'],
        [60, '#a8e0f018'],
        [66, '#c8f0ff80'],
        [100, '#a8e0f000'],
      ],
    },
  },
  cinder: {
    kind: 'gas',
    ramp: [
      [0, '#24141a'],
      [25, '#54242a'],
      [36, '#96442e'],
      [43, '#40191e'],
      [50, '#c26a3c'],
      [57, '#4c1d20'],
      [65, '#8c3c2c'],
      [76, '#48202a'],
      [100, '#20121a'],
    ],
    mark: '#e89048',
    amounts: [1.7, 0, 0, 1],
    seed: 12,
    air: '#ff7a48',
    glow: '#ff7420',
    rings: {
      inner: 1.35,
      outer: 1.75,
      ramp: [
        [0, '#8a4a3400'],
        [20, '#c8784c90'],
        [45, '#8a4a3428'],
        [70, '#e09a64a0'],
        [100, '#8a4a3400'],
      ],
    },
  },
};
