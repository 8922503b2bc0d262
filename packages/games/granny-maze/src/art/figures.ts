import { wrap, type Direction, type Point } from '@pocket-arcade/core';
import { CELL_PIXELS, type Side } from '@pocket-arcade/core/granny-maze';
import {
  blankSprite,
  drawSprite,
  fillSprite,
  outline,
  readSprite,
  stampSprite,
  type Context,
  type Sprite,
} from '@pocket-arcade/stage';
import { FIGURE, INK } from '../palette.ts';
import { BEAR, GRANNY, KITTY, LANTERN } from './parts.ts';

export type Mood = keyof typeof KITTY.faces;

export interface Pose {
  heading: Direction;
  mood: Mood;
  /** The frame of the walk, from 0 to 3. Standing still is 0. */
  stride: number;
}

type Layer = readonly [grid: string, x: number, y: number];

/** Every figure is put together on a square of this side, standing in the middle of its lower edge. */
const SHEET = 33;
const MIDDLE = 16;
const SHADOW = readSprite(`
  ...KKKKKKKKKKK...
  KKKKKKKKKKKKKKKKK
  KKKKKKKKKKKKKKKKK
  ...KKKKKKKKKKK...`);

const sheets = new Map<string, Sprite>();

/** A sheet at a larger scale, grown evenly from the middle of its lower edge. */
function grown(sheet: Sprite, scale: number): Sprite {
  const middle = Math.round(MIDDLE * scale);
  const large = blankSprite(2 * middle + 1, 2 * middle + 1);
  fillSprite(large, [0, 0, large.width, large.height], (x, y) => {
    const column = MIDDLE + Math.sign(x - middle) * Math.round(Math.abs(x - middle) / scale);
    return sheet.inks[(SHEET - 1 - Math.round((2 * middle - y) / scale)) * SHEET + column];
  });
  return large;
}

/** Each group gets an outline of its own. A layer's `x` is how far its middle is from the figure's. */
function assemble(name: string, scale: number, groupsOf: () => Layer[][]): Sprite {
  const known = sheets.get(name + scale);
  if (known) return known;
  const sheet = grown(blankSprite(SHEET, SHEET), scale);
  for (const layers of groupsOf()) {
    const group = blankSprite(SHEET, SHEET);
    for (const [grid, x, y] of layers) {
      const part = readSprite(grid);
      stampSprite(group, part, MIDDLE + x - Math.floor(part.width / 2), y);
    }
    stampSprite(
      sheet,
      outline(grown(group, scale), () => INK.outline),
      0,
      0,
    );
  }
  sheets.set(name + scale, sheet);
  return sheet;
}

const BUILDS = {
  kitty: { parts: KITTY, headY: 11, faceY: 6, bodyY: 25, stance: 2, lanternX: 10 },
  bear: { parts: BEAR, headY: 9, faceY: 4, bodyY: 23, stance: 4, lanternX: 11 },
} as const;

function runnerGroups(side: Side, { heading, mood, stride }: Pose): Layer[][] {
  const { parts, headY, faceY, bodyY, stance, lanternX } = BUILDS[side];
  const away = heading === 'up';
  const sideways = Number(heading === 'left' || heading === 'right');
  const swing = [0, 1, 0, -1][stride] ?? 0;
  const bob = -Math.abs(swing);
  const feet = [-1, 1].map((foot): Layer => [
    parts.foot,
    foot * (stance + sideways * swing * (swing > 0 ? 2 : 1)) + Number(foot > 0 && side === 'bear'),
    30 - Number(foot === swing || (sideways === 1 && swing > 0)),
  ]);
  const face: Layer = away
    ? [parts.back, sideways, headY + bob]
    : [parts.faces[mood], 2 * sideways, headY + faceY + bob];
  return [
    [[parts.tails[stride < 2 ? 0 : 1], -9, 23 + bob]],
    [...feet, [away ? parts.cape : parts.body, 0, bodyY + bob]],
    [[parts.head, sideways, headY + bob], face],
    [[LANTERN, lanternX, 24 + swing]],
  ];
}

/** Where Granny looks in each of her frames. In the last she calls. */
const GAZES: readonly Point[] = [
  { x: 0, y: 0 },
  { x: -1, y: 0 },
  { x: -2, y: -1 },
  { x: 1, y: 0 },
  { x: 2, y: -1 },
  { x: 0, y: -1 },
];
const GRANNY_FRAME_TICKS = 60;

export function grannyFrameAt(ticks: number): number {
  return wrap(Math.floor(ticks / GRANNY_FRAME_TICKS), GAZES.length);
}

export function grannySprite(frame: number | 'glad', scale: number = 1): Sprite {
  return assemble(`granny ${frame} `, scale, () => {
    const { x, y } = (frame !== 'glad' && GAZES[frame]) || { x: 0, y: 0 };
    const turn = Math.sign(x);
    const lean = x - turn;
    const calls = frame === 'glad' || frame === GAZES.length - 1;
    return [
      [[GRANNY.body, 0, 21]],
      [
        [GRANNY.head, lean, 5],
        [GRANNY.spectacles, x, 13 + y],
        frame === 'glad' ? [GRANNY.smilingEyes, 0, 14] : [GRANNY.pupils, x + turn, 14 + y],
        [GRANNY.mouths[calls ? 'calling' : 'smile'], x, 18 + y],
      ],
      [[LANTERN, 10, 24 + 4 * y]],
    ];
  });
}

function stand(context: Context, sprite: Sprite, { x, y }: Point, hop: number, mirrored: boolean): void {
  drawSprite(context, SHADOW, FIGURE, x, y + CELL_PIXELS - 5);
  drawSprite(
    context,
    sprite,
    FIGURE,
    x + CELL_PIXELS / 2 - (sprite.width - 1) / 2,
    y + CELL_PIXELS - 2 - sprite.height - hop,
    mirrored,
  );
}

export function runnerSprite(side: Side, pose: Pose, scale: number = 1): Sprite {
  return assemble([side, pose.heading, pose.mood, pose.stride].join(), scale, () => runnerGroups(side, pose));
}

const AT_REST: Pose = { heading: 'down', mood: 'open', stride: 0 };

/** Paints Kitty or the Bear in the cell whose top left corner is at a place, `hop` pixels off the ground. */
export function paintRunner(
  context: Context,
  side: Side,
  place: Point,
  pose: Pose = AT_REST,
  hop: number = 0,
  scale: number = 1,
): void {
  stand(context, runnerSprite(side, pose, scale), place, hop, pose.heading === 'left');
}

/** Paints Granny in the cell whose top left corner is at a place, in one of her six frames. */
export function paintGranny(
  context: Context,
  place: Point,
  frame: number | 'glad' = 0,
  scale: number = 1,
): void {
  stand(context, grannySprite(frame, scale), place, 0, false);
}
