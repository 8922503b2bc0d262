// Granny has hung her favourite's works on the hedges, where a passing lantern finds them.
import { clamp, distance, wrap, type Cell, type CellTest, type Point, type Work } from '@pocket-arcade/core';
import { CELL_PIXELS, hedgesOf, placeOf, type Chase } from '@pocket-arcade/core/granny-maze';
import {
  createContext,
  exhibitsOf,
  paintPrint,
  releaseContext,
  type Context,
  type Surface,
} from '@pocket-arcade/stage';
import { liftOf } from '../ending/lift.ts';
import { CRAFT } from '../palette.ts';
import { SCENE } from '../scene/cameras.ts';
import { middleOf } from '../scene/guides.ts';
import { clipTo } from '../scene/overlays.ts';
import type { Shot } from '../scene/round.ts';
import { paintCover } from './cover.ts';

/** One work hangs in each plot of so many cells, if it has a stretch of hedge. */
const PLOT = { across: 5, down: 4 } as const;
const CANVAS = { width: 27, height: 18 } as const;
const PRINT_PIXELS = 200;
const COVER = { width: 120, height: 80 } as const;
const MOST_KEPT_COVERS = 16;
/** A work comes out of the dark between these distances from a lantern. */
const LIT_PIXELS = { fully: 70, barely: 104 } as const;

interface Hook extends Point {
  work: Work;
}

const quilts = new WeakMap<object, Map<string, Context>>();

function releaseAll(covers: Map<string, Context>): void {
  for (const cover of covers.values()) releaseContext(cover);
  covers.clear();
}

function coverOf(work: Work, surface: Surface<Chase>): HTMLCanvasElement {
  const covers = quilts.get(surface) ?? new Map<string, Context>();
  if (!quilts.has(surface)) surface.signal.addEventListener('abort', () => releaseAll(covers));
  quilts.set(surface, covers);
  const key = work.title + surface.theme.font;
  const kept = covers.get(key);
  if (kept) return kept.canvas;
  if (covers.size >= MOST_KEPT_COVERS) releaseAll(covers);
  const cover = createContext(COVER.width, COVER.height);
  paintCover(cover, work, COVER, surface.theme);
  covers.set(key, cover);
  return cover.canvas;
}

/** The middle of three cells of hedge in a row, with path in front. */
function hookIn(plotX: number, plotY: number, isHedge: CellTest): Cell | undefined {
  for (let y = plotY * PLOT.down; y < plotY * PLOT.down + PLOT.down - 1; y++) {
    for (let x = plotX * PLOT.across + 1; x < (plotX + 1) * PLOT.across - 1; x++)
      if ([-1, 0, 1].every((step) => isHedge(x + step, y)) && !isHedge(x, y + 1)) return [x, y];
  }
  return undefined;
}

/** The works round a place. The first of them hang near to where Kitty starts. */
function hooksNear(place: Point, { round: { garden } }: Shot, works: readonly Work[]): Hook[] {
  const blocks = hedgesOf(garden);
  const isHedge: CellTest = (x, y) => garden.rows[y]?.[x] !== undefined && blocks(x, y);
  const plotOf = ({ x, y }: Point): Cell => [
    Math.floor(x / CELL_PIXELS / PLOT.across),
    Math.floor(y / CELL_PIXELS / PLOT.down),
  ];
  const [[middleX, middleY], [homeX, homeY]] = [plotOf(place), plotOf(placeOf(garden.kitty))];
  const hooks: Hook[] = [];
  for (let y = middleY - 2; y <= middleY + 2; y++) {
    for (let x = middleX - 2; x <= middleX + 2; x++) {
      const cell = hookIn(x, y, isHedge);
      const work = works[wrap(x - homeX + 7 * (y - homeY), works.length)];
      if (cell && work) hooks.push({ x: middleOf(placeOf(cell)).x, y: placeOf(cell).y + 6, work });
    }
  }
  return hooks;
}

/** It fades wherever it would hide a figure or a guide. */
function opacityOf(hook: Hook, lantern: Point, { round, places, guides, flame }: Shot): number {
  const figures = [places.kitty, places.bear, placeOf(round.garden.granny)].map(({ x, y }) => ({
    x: x + CELL_PIXELS / 2,
    y,
  }));
  const gaps = [...figures, ...guides.kitty, ...guides.bear].map(({ x, y }) =>
    Math.max(Math.abs(x - hook.x) - 30, Math.abs(y - hook.y) - 26),
  );
  const lit = (LIT_PIXELS.barely - distance(hook, lantern)) / (LIT_PIXELS.barely - LIT_PIXELS.fully);
  return flame * clamp(Math.min(lit, Math.min(...gaps) / 6), 0, 1);
}

function paintFramed(context: Context, { x, y, work }: Hook, surface: Surface<Chase>): void {
  const box = { x: x - CANVAS.width / 2, y: y - CANVAS.height / 2, ...CANVAS };
  for (const [out, colour] of [
    [2.5, CRAFT.outline],
    [1.5, CRAFT.gilt],
    [0.5, CRAFT.wood],
  ] as const) {
    context.strokeStyle = colour;
    context.strokeRect(box.x - out, box.y - out, box.width + 2 * out, box.height + 2 * out);
  }
  const print = exhibitsOf(surface, SCENE, PRINT_PIXELS).print(work.picture);
  if (!print) return context.drawImage(coverOf(work, surface), box.x, box.y, box.width, box.height);
  context.fillStyle = CRAFT.wood;
  context.fillRect(box.x, box.y, box.width, box.height);
  paintPrint(context, print, box);
}

export function paintGallery(context: Context, shot: Shot, surface: Surface<Chase>): void {
  const { picture, alone, parted, towardsBear, cameras, places, mazeHeight } = shot;
  const works = surface.owner()?.works ?? [];
  for (const side of alone ? [alone] : parted > 0 ? (['kitty', 'bear'] as const) : (['kitty'] as const)) {
    const way = side === 'bear' ? 1 : -1;
    const lantern = middleOf(places[side]);
    context.save();
    context.translate(picture.x, picture.y);
    context.beginPath();
    context.rect(0, 0, picture.width, mazeHeight - 4);
    context.clip();
    if (parted > 0) clipTo(context, picture, { x: way * towardsBear.x, y: way * towardsBear.y });
    context.translate(-cameras[side].x, -cameras[side].y);
    for (const hook of hooksNear(lantern, shot, works)) {
      context.globalAlpha = opacityOf(hook, lantern, shot) * (1 - liftOf(shot, surface).fade);
      if (context.globalAlpha > 0) paintFramed(context, hook, surface);
    }
    context.restore();
  }
}
