import type { Placement, Rectangle } from '../../index.ts';
import type { Step } from './types.ts';

/** The silhouettes that things are both drawn and hit by. Each stands on its own origin. */
export const SHAPES = {
  door: 'M-56 0V-170C-56-246 56-246 56-170V0Z',
  boombox:
    'M-260-50V-255Q-260-290-225-290H-215V-370Q-215-412-172-412H172Q215-412 215-370V-290H225Q260-290 260-255V-50Q260-14 225-14H200V0H-200V-14H-225Q-260-14-260-50Z',
  key: 'M-48 0V-64Q-48-80-32-80H32Q48-80 48-64V0Z',
  bookcase: 'M-108 0V-108H-114V-118H114V-108H108V0Z',
  board: 'M-76 0V-166Q-76-176-66-176H66Q76-176 76-166V0Z',
  /** With the blanket that hangs under it, and the snores that rise over it. */
  cat: 'M-60 50V-20Q-60-68-20-68Q10-68 20-46Q60-44 60-4V50Z',
  machine: 'M-170 0V-38H-150V-190H-170V-280Q-170-322-128-322H128Q170-322 170-280V-190H150V-38H170V0Z',
  grinder:
    'M-68 0V-18H-56V-120H-66V-136H-34Q-66-156-68-205H-8V-238H84V-266H108V-226H8V-205H68Q66-156 34-136H66V-120H56V-18H68V0Z',
  jug: 'M-44 0Q-54 0-52-14L-42-104-64-134H42V-116Q90-120 88-78Q86-40 50-34L52-14Q54 0 44 0Z',
  bell: 'M-58 0V-16H-50Q-48-66-8-72V-82H-16V-94H16V-82H8V-72Q48-66 50-16H58V0Z',
  page: 'M0 0V-440Q170-490 350-455V-12Q170-44 0 0Z',
  disc: 'M-59 0C-59-79 59-79 59 0C59 79-59 79-59 0Z',
  /** The part of the counter that a step's label is on. */
  label: 'M-82-74H82V44H-82Z',
  /** The stamp card, with the table that it stands on. */
  card: 'M-60 62V-58H60V62Z',
  dish: 'M-180-60H180V60H-180Z',
} as const;

export interface Spot extends Placement {
  shape: keyof typeof SHAPES;
}

export type SpotName =
  | 'door'
  | 'exit'
  | 'cat'
  | 'card'
  | 'books'
  | 'boombox'
  | 'coffee'
  | 'menu'
  | 'previous'
  | 'toggle'
  | 'next'
  | 'grind'
  | 'brew'
  | 'pour'
  | 'serve'
  | 'page'
  | 'back'
  | 'again'
  | 'earlier'
  | 'later';

/** Where each thing stands in its scene. */
export const SPOTS: Record<SpotName, Spot> = {
  door: { shape: 'door', x: 664, y: 508, scale: 1.06 },
  exit: { shape: 'door', x: 75, y: 470, scale: 1.16 },
  cat: { shape: 'cat', x: 268, y: 370, scale: 1 },
  card: { shape: 'card', x: 268, y: 486, scale: 1 },
  books: { shape: 'bookcase', x: 530, y: 522, scale: 1 },
  boombox: { shape: 'boombox', x: 506, y: 404, scale: 0.25 },
  coffee: { shape: 'machine', x: 786, y: 392, scale: 0.37 },
  menu: { shape: 'board', x: 764, y: 238, scale: 1 },
  previous: { shape: 'key', x: 355, y: 196, scale: 1.2 },
  toggle: { shape: 'key', x: 480, y: 196, scale: 1.2 },
  next: { shape: 'key', x: 605, y: 196, scale: 1.2 },
  grind: { shape: 'grinder', x: 140, y: 474, scale: 1 },
  brew: { shape: 'machine', x: 450, y: 474, scale: 1.08 },
  pour: { shape: 'jug', x: 718, y: 474, scale: 1 },
  serve: { shape: 'bell', x: 876, y: 478, scale: 1 },
  page: { shape: 'page', x: 520, y: 545, scale: 1 },
  back: { shape: 'disc', x: 62, y: 62, scale: 1 },
  again: { shape: 'disc', x: 62, y: 538, scale: 1 },
  earlier: { shape: 'disc', x: 80, y: 260, scale: 1 },
  later: { shape: 'disc', x: 880, y: 260, scale: 1 },
};

/** The numbered label under each part of the coffee bar. */
export const STEP_LABELS: Record<Step, Spot> = {
  grind: { shape: 'label', x: 140, y: 556, scale: 1 },
  brew: { shape: 'label', x: 450, y: 556, scale: 1 },
  pour: { shape: 'label', x: 700, y: 556, scale: 1 },
  serve: { shape: 'label', x: 870, y: 556, scale: 1 },
};

export const FRAMES: readonly Rectangle[] = [
  { x: 404, y: 66, width: 126, height: 96 },
  { x: 418, y: 188, width: 104, height: 92 },
  { x: 540, y: 194, width: 120, height: 92 },
];
export const TREE_FRAME: Rectangle = { x: 548, y: 50, width: 100, height: 118 };

export type Dish = 'coffee' | 'boombox' | 'books' | 'gallery' | 'room' | 'street';

/** The menu's lines, in two columns. The tree is left off it, to be found. */
export const DISHES: readonly (Spot & { scene: Dish })[] = (
  ['coffee', 'boombox', 'books', 'gallery', 'room', 'street'] as const
).map((scene, index) => ({
  scene,
  shape: 'dish',
  x: 330 + 370 * (index % 2),
  y: 205 + 124 * Math.floor(index / 2),
  scale: 1,
}));
