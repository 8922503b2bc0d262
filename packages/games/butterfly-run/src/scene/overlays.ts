import type { Point, Rectangle } from '@pocket-arcade/core';
import { nextLeap, rules, type State } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, shade, type Context } from '@pocket-arcade/stage';
import { GIRL_X, GROUND_Y, UNITS_A_PIXEL } from '../art/frame.ts';
import { ACTORS, PAINT } from '../palette.ts';
import { setInk } from './cast.ts';
import { KIT, frameOf } from './kit.ts';
import { drawCentred } from './lamp.ts';

const TRACK_WIDTH = 72;
const HEART_WIDTH = 12;
const NUMERAL_WIDTH = 8;
/** A full jump, in pixels, and the dots that trace it. */
const LEAP = { width: 80, height: 84, dots: 20 } as const;

/** The way to the flowers, with the butterfly at a share of it. */
export function paintTrack(context: Context, { x, y }: Point, share: number): void {
  const done = Math.round(TRACK_WIDTH * share);
  setInk(context, PAINT.edge);
  context.fillRect(x - 1, y - 1, TRACK_WIDTH + 2, 4);
  setInk(context, shade(PAINT.metal, 0));
  context.fillRect(x, y, TRACK_WIDTH, 2);
  setInk(context, PAINT.white);
  context.fillRect(x, y, done, 2);
  drawSprite(context, KIT.flower(), ACTORS, x + TRACK_WIDTH, y - 4);
  drawCentred(context, frameOf(KIT.smallButterfly(), 1), { x: x + done, y });
}

/** Her hearts, how far it is to the flowers, and the score, along the top of all that is in view. */
export function paintGauges(context: Context, { x, y, width }: Rectangle, state: State): void {
  const { options, hearts, girl, course } = state;
  const { full, empty } = KIT.hearts();
  for (let heart = 0; heart < options.hearts; heart++)
    drawSprite(context, heart < hearts ? full : empty, ACTORS, x + 6 + heart * HEART_WIDTH, y + 6);
  const inset = (width - TRACK_WIDTH) >> 1;
  const isCrowded = (options.hearts + 1) * HEART_WIDTH > inset;
  paintTrack(context, { x: x + inset, y: y + (isCrowded ? 27 : 12) }, girl.x / course.length);
  const digits = String(rules.snapshot(state).score).split('');
  for (const [place, digit] of digits.toReversed().entries())
    drawSprite(
      context,
      frameOf(KIT.numerals(), Number(digit)),
      ACTORS,
      x + width - 14 - place * NUMERAL_WIDTH,
      y + 6,
    );
}

/** Until she has scored, dots run along the jump that clears the next obstacle. */
export function paintLeap(context: Context, state: State, run: number, ticks: number): void {
  const leap = state.hearts > 0 && rules.snapshot(state).score === 0 && nextLeap(state);
  if (!leap) return;
  const left = GIRL_X + (leap.from - run) / UNITS_A_PIXEL;
  for (let dot = 0; dot < LEAP.dots; dot++) {
    const share = (dot + ((ticks / 16) % 1)) / LEAP.dots;
    const x = Math.round(left + LEAP.width * share);
    const y = Math.round(GROUND_Y - 2 - 4 * LEAP.height * share * (1 - share));
    setInk(context, PAINT.edge);
    context.fillRect(x, y + 1, 2, 2);
    setInk(context, PAINT.white);
    context.fillRect(x, y, 2, 2);
  }
}
