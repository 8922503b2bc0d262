import type { Context } from '@pocket-arcade/stage';
import { paintGround } from '../art/court.ts';
import { negative, type Inks } from '../palette.ts';
import { within, type Column, type Frame } from './frame.ts';

const EDGE = 5;

/** A solid line down each side of the band, just where the ball vanishes. */
export function paintEdges(context: Context, inks: Inks, frame: Frame, left: number, right: number): void {
  const edges = [left, right - EDGE].map((x): Column => [x, EDGE]);
  within(context, frame, edges, () => paintGround(context, negative(inks)));
}
