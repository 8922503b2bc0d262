// What goes by behind the game: works under balloons and satellites, and the owner towing their skills.
import { clamp, lerp, type Point, type Rectangle, type Work } from '@pocket-arcade/core';
import { FIELD, LAYERS, type State } from '@pocket-arcade/core/space-breakout';
import { easeOut, type Pen } from '@pocket-arcade/stage';
import { starPath } from '../art/paper.ts';
import { AQUA, CREAM, DEEP, MUSTARD, NAVY, SHADE } from '../palette.ts';
import type { Frame } from '../scene/frame.ts';
import { paintBalloon, paintSatellite, paintTug, ribbonPath } from './art.ts';
import type { Studio } from './studio.ts';

const BOARD: Rectangle = { x: -102, y: 0, width: 204, height: 180 };
const PICTURE: Rectangle = { x: -96, y: 6, width: 192, height: 128 };
const CAPTION: Rectangle = { x: -94, y: 136, width: 188, height: 44 };
export const FACE: Rectangle = { x: -40, y: -40, width: 80, height: 80 };
/** How far a carrier reaches above its board. */
const CARRIER_HEIGHT = 140;
const TICKS = { crossing: 780, apart: 340, headStart: 230, towing: 680, swinging: 70 } as const;
/** How much of a board's colour the sky takes: least in the clear air between the UFOs and the craft. */
const HAZE = { least: 0.16, most: 0.78 } as const;

/** How far the parade has come. It outlasts a run, so that the next one shows other works. */
export interface Progress {
  ticks: number;
  /** The turns that have come into view, each with its carrier and the tick at which the ball crossed it. */
  turns: Map<number, { inSpace: boolean; struckAt?: number }>;
  /** The turn that the ending begins with. */
  favourite: number;
}

interface Float extends Point {
  turn: number;
  work: Work;
  scale: number;
}

function floatsOf({ owner: { works }, surface }: Studio, frame: Frame, ticks: number): Float[] {
  const scale = frame.tall ? 1.5 : 1;
  const apart = works.length > 1 ? TICKS.apart : TICKS.crossing;
  const passed = ticks + TICKS.headStart;
  const newest = Math.floor(passed / apart);
  return (surface.reducedMotion ? [newest] : [newest - 2, newest - 1, newest]).flatMap((turn) => {
    const share = surface.reducedMotion ? 0.5 : (passed - turn * apart) / TICKS.crossing;
    const work = works[turn % works.length];
    if (!work || turn < 0 || share > 1) return [];
    const x = FIELD.width / 2 + (turn % 2 ? -1 : 1) * (frame.tall ? 184 : 216);
    // It lingers half way down, where it is seen best.
    const eased = share + 0.08 * Math.sin(2 * Math.PI * share);
    const y = lerp(-scale * BOARD.height, frame.height + scale * CARRIER_HEIGHT, eased);
    return [{ turn, work, x, y, scale }];
  });
}

export function advanceParade(
  studio: Studio,
  progress: Progress,
  frame: Frame,
  { ball, altitude }: State,
): void {
  progress.ticks += 1;
  for (const { turn, x, y, scale } of floatsOf(studio, frame, progress.ticks)) {
    const known = progress.turns.get(turn) ?? { inSpace: altitude >= LAYERS.aurora.altitude };
    progress.turns.set(turn, known);
    progress.turns.delete(turn - 3);
    const depth = (frame.stretch * ball.y - y) / scale;
    const isCrossed = Math.abs(ball.x - x) / scale < BOARD.width / 2 && depth > 0 && depth < BOARD.height;
    if (!isCrossed || known.struckAt !== undefined) continue;
    known.struckAt = progress.ticks;
    progress.favourite = turn;
  }
}

function paintFloat(
  pen: Pen,
  studio: Studio,
  progress: Progress,
  frame: Frame,
  float: Float,
  time: number,
): void {
  const { surface } = studio;
  const { turn, work, y, scale } = float;
  const { inSpace, struckAt } = progress.turns.get(turn) ?? {};
  const since =
    struckAt === undefined || surface.reducedMotion
      ? 1
      : clamp((progress.ticks - struckAt) / TICKS.swinging, 0, 1);
  const angle = 0.03 * Math.sin(time / 70 + turn) + 0.12 * (1 - since) * Math.sin(12 * since);
  const fromClearAir = Math.abs((y + (scale * BOARD.height) / 2) / frame.height - 0.57);
  const haze = surface.phase() === 'paused' ? 0 : clamp(2.6 * fromClearAir, HAZE.least, HAZE.most);
  pen.at({ ...float, angle }, () => {
    if (inSpace) paintSatellite(pen, time);
    else paintBalloon(pen, turn % 2 === 0);
    pen.box(SHADE, BOARD.x + 3, BOARD.y + 5, BOARD.width, BOARD.height);
    pen.box(AQUA, BOARD.x, BOARD.y, BOARD.width, BOARD.height);
    studio.picture(pen, work, PICTURE);
    studio.words(pen, NAVY, work.title, CAPTION, 19);
    pen.faint(haze, () => pen.box(DEEP, BOARD.x, BOARD.y, BOARD.width, BOARD.height));
    studio.spot(pen, work, BOARD);
    if (struckAt === undefined) return;
    pen.at({ x: 92, y: 10, scale: 17 * easeOut(5 * since), angle: 0.4 }, () => {
      pen.line(NAVY, 0.3, starPath(5, 0.5));
      pen.fill(MUSTARD, starPath(5, 0.5));
    });
  });
}

/** The name comes first, and again after every few skills. */
function sloganOf({ owner: { name, skills } }: Studio, lap: number): string {
  return lap % 4 === 0 ? name : (skills[(lap - Math.ceil(lap / 4)) % skills.length] ?? name);
}

function paintBanner(pen: Pen, studio: Studio, frame: Frame, ticks: number, time: number): void {
  const laps = ticks / TICKS.towing + 0.1;
  const slogan = sloganOf(studio, Math.floor(laps));
  const width = clamp(60 + 15 * slogan.length, 120, 300);
  const share = studio.surface.reducedMotion ? 0.6 : laps % 1;
  const x = lerp(-70 * frame.zoom, FIELD.width + (width + 90) * frame.zoom, share);
  pen.at({ x, y: 0.72 * frame.height + 5 * Math.sin(time / 50), scale: frame.zoom }, () => {
    pen.at({ x: -84 - width / 2, y: 4, angle: 0.012 * Math.sin(time / 22) }, () => {
      pen.fill(DEEP, ribbonPath(width, 44, false));
      studio.words(pen, CREAM, slogan, { x: 16 - width / 2, y: -22, width: width - 24, height: 44 }, 21);
    });
    paintTug(pen, time, () => studio.likeness(pen, FACE));
  });
}

export function paintParade(pen: Pen, studio: Studio, progress: Progress, frame: Frame, ticks: number): void {
  const time = studio.surface.reducedMotion ? 0 : ticks;
  for (const float of floatsOf(studio, frame, ticks)) paintFloat(pen, studio, progress, frame, float, time);
  paintBanner(pen, studio, frame, ticks, time);
}
