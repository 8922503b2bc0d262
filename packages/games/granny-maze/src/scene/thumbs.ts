// Steering by touch: the apron under the maze, the sticks, and whose finger is whose.
import { STEPS, distance, type DragStick, type Point, type Size } from '@pocket-arcade/core';
import { SIDES, STICK_RADIUS_PIXELS, type Round, type Side } from '@pocket-arcade/core/granny-maze';
import { easeOut, type Context } from '@pocket-arcade/stage';
import { along, paintArrow, paintDisc } from '../art/marks.ts';
import { paintSign } from '../art/signs.ts';
import { CRAFT, SIDE_COLOURS } from '../palette.ts';
import { SCENE } from './cameras.ts';

/** The shell seats a finger by the half of the scene that it is in, so each view's are sent far into one. */
const SEAT_SHIFTS = { kitty: -2000, bear: 2000 } as const;
/** A touch this near to a finger that is down is that finger, even across the divider. */
const SAME_FINGER_PIXELS = 30;
const CHECK_PIXELS = 8;
const LESSON_TICKS = 80;

/** A side's stick where it is seen, in the scene's units. */
export function stickOf(round: Round, side: Side, isShared: boolean): DragStick | null {
  const { stick } = round[side];
  const shift = isShared ? SEAT_SHIFTS[side] : 0;
  return stick && { ...stick, base: { x: stick.base.x - shift, y: stick.base.y } };
}

/** Gives a touch to the player whose view it began in. */
export function seatTouch(point: Point, round: Round, towardsBear: Point): Point {
  const holder = SIDES.find((side) => {
    const stick = stickOf(round, side, true);
    return stick && distance(point, along(stick.base, stick.lean, STICK_RADIUS_PIXELS)) < SAME_FINGER_PIXELS;
  });
  const lean = (point.x - SCENE.width / 2) * towardsBear.x + (point.y - SCENE.height / 2) * towardsBear.y;
  return { x: point.x + SEAT_SHIFTS[holder ?? (lean > 0 ? 'bear' : 'kitty')], y: point.y };
}

/** Gingham with a lace hem, from a row of the picture to its foot. */
export function paintApron(context: Context, { width, height }: Size, top: number): void {
  context.fillStyle = CRAFT.apron;
  context.fillRect(0, top, width, height);
  context.fillStyle = CRAFT.check;
  for (let at = CHECK_PIXELS / 2; at < width; at += 2 * CHECK_PIXELS) {
    context.fillRect(at, top, CHECK_PIXELS, height);
    context.fillRect(0, top + at, width, CHECK_PIXELS);
  }
  for (let x = 0; x < width + CHECK_PIXELS; x += CHECK_PIXELS) {
    paintDisc(context, { x, y: top }, 4, CRAFT.violet);
    paintDisc(context, { x, y: top + 1 }, 1, CRAFT.apron);
  }
}

/** Each of two players needs a stick of their own, which the shell's `Thumbstick` does not offer. */
export function paintStick(context: Context, { base, lean }: DragStick, side: Side, opacity: number): void {
  const colour = SIDE_COLOURS[side];
  const knob = along(base, lean, STICK_RADIUS_PIXELS);
  context.globalAlpha = opacity;
  paintDisc(context, base, 21, CRAFT.violet);
  paintDisc(context, base, 19, CRAFT.outline);
  for (const way of Object.values(STEPS)) paintArrow(context, along(base, way, 16), way, 4, colour);
  context.globalAlpha = 1;
  paintDisc(context, knob, 9, colour);
  paintSign(context, side === 'kitty' ? 'heart' : 'paw', knob);
}

/** A hand that drags a stick one way, over and over. */
export function paintLesson(context: Context, base: Point, way: Point, side: Side, ticks: number): void {
  const lean = along({ x: 0, y: 0 }, way, easeOut((ticks % LESSON_TICKS) / 50));
  const { x, y } = along(base, lean, STICK_RADIUS_PIXELS);
  paintStick(context, { base, lean }, side, 1);
  paintSign(context, 'hand', { x: x + 5, y: y + 6 });
}
