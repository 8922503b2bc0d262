// The land, baked a screenful at a time and only near the camera, and the little in it that moves.
import { SIDE_STEPS, type Point, type Quest } from '@pocket-arcade/core';
import { CELL, SCENE, worldOf, type State } from '@pocket-arcade/core/mercy-quest';
import {
  createContext,
  drawSprite,
  grain,
  releaseContext,
  type Context,
  type Foreseen,
} from '@pocket-arcade/stage';
import { FLAME_PLACE, layLand, lookOf, type Plot } from '../art/land.ts';
import { layOn, type Lay } from '../art/mosaic.ts';
import { FLAMES, bush } from '../art/props.ts';
import { plain } from '../art/sprites.ts';
import { drained, landOf } from '../palette.ts';

/** What the whole picture of one frame depends on. */
export interface Moment {
  camera: Point;
  drain: number;
  /** From 0 to 1: how far the killing has gone. Unlike `drain`, it does not leap at a kill. */
  unease: number;
  /** Stays at 0 under reduced motion. */
  ticks: number;
  blend: number;
  isStill: boolean;
}

interface Sheet {
  context: Context;
  drain: number;
  torches: Plot[];
  waters: Plot[];
  /** Trees and walls that something may look out of. */
  hides: Plot[];
}

const CELLS = { width: SCENE.width / CELL, height: SCENE.height / CELL };
const SHEETS_KEPT = 9;
/** Grids of one row, in the land's inks. */
const RIPPLES = ['..7..', '.787.', '78.87', '7...7'];
const WATCHERS = 'rP..rP';

function layScreen(lay: Lay, level: Quest, across: number, down: number, drain: number): Plot[] {
  const cells = { x: across * CELLS.width, y: down * CELLS.height, ...CELLS };
  return layLand(lay, level, worldOf(level).atlas, cells, drain);
}

function sheetOf(context: Context, plots: Plot[], drain: number): Sheet {
  const showing = (...looks: string[]): Plot[] =>
    plots.filter((plot) => looks.includes(plot.looks.at(-1) ?? ''));
  return {
    context,
    drain,
    torches: showing('torch'),
    waters: showing('water').filter(({ variant }) => variant > 5),
    hides: showing('tree', 'black', 'blue-brick', 'red-brick').filter(({ variant }) => variant === 7),
  };
}

function paintLife(context: Context, { torches, waters, hides }: Sheet, { ticks, unease }: Moment): void {
  for (const { x, y, variant, palette } of torches) {
    const flame = FLAMES[(Math.floor(ticks / 8) + variant) % FLAMES.length] ?? '';
    drawSprite(context, plain(flame), palette, x + FLAME_PLACE.x, y + FLAME_PLACE.y);
  }
  for (const { x, y, column, row, palette } of waters) {
    const ripple = RIPPLES[Math.floor(ticks / 14 + 12 * grain(row, column)) % 12];
    if (ripple) drawSprite(context, plain(ripple), palette, x + 5, y + 9);
  }
  for (const { x, y, column, row, palette } of hides) {
    const nerve = grain(row, column);
    if (unease > 0.2 + nerve && (ticks + 900 * nerve) % 300 < 200)
      drawSprite(context, plain(WATCHERS), palette, x + 5, y + 6);
  }
}

/** Leaves in front of a hero who is hiding in a bush. */
export function paintCover(context: Context, { options: { level }, player }: State, { drain }: Moment): void {
  const { atlas } = worldOf(level);
  const [column, row] = [Math.floor(player.transform.x / CELL), Math.floor(player.transform.y / CELL)];
  const room = atlas.roomAt(column, row);
  if (!room || !atlas.tilesAt(column, row).some((tile) => lookOf(tile) === 'bush')) return;
  const palette = drained(landOf(room.area, null), drain);
  drawSprite(context, bush(1), palette, player.transform.x - 11, player.transform.y - 2);
}

/** The screenful that the camera is nearest to. */
export function screenOf({ camera }: State): [across: number, down: number] {
  return [Math.round(camera.x / SCENE.width), Math.round(camera.y / SCENE.height)];
}

/** Makes the sprites of the screenfuls next door, to have them ready for a slide. */
export function landAhead(state: State): Foreseen[] {
  const [across, down] = screenOf(state);
  return SIDE_STEPS.map(
    ([right, below]) =>
      () =>
        layScreen(() => {}, state.options.level, across + right, down + below, 0),
  );
}

export function createScenery(level: Quest): (context: Context, moment: Moment, headroom: number) => void {
  /** By place, with the one drawn last at the end. */
  const sheets = new Map<string, Sheet>();
  const image = new ImageData(SCENE.width, SCENE.height);

  function bakeSheet(across: number, down: number, drain: number, spare?: Sheet): Sheet {
    image.data.fill(0);
    const plots = layScreen(layOn(image), level, across, down, drain);
    const context = spare?.context ?? createContext(SCENE.width, SCENE.height);
    context.putImageData(image, 0, 0);
    return sheetOf(context, plots, drain);
  }

  function sheetAt(across: number, down: number, drain: number): Sheet {
    const name = `${across},${down}`;
    const known = sheets.get(name);
    const sheet = known?.drain === drain ? known : bakeSheet(across, down, drain, known);
    sheets.delete(name);
    sheets.set(name, sheet);
    const [oldest] = sheets;
    if (oldest && sheets.size > SHEETS_KEPT) {
      sheets.delete(oldest[0]);
      releaseContext(oldest[1].context);
    }
    return sheet;
  }

  return (context, moment, headroom) => {
    const { x, y } = moment.camera;
    const shown: [Sheet, number, number][] = [];
    for (
      let down = Math.floor((y - headroom) / SCENE.height);
      down * SCENE.height < y + SCENE.height;
      down++
    ) {
      for (let across = Math.floor(x / SCENE.width); across * SCENE.width < x + SCENE.width; across++)
        shown.push([sheetAt(across, down, moment.drain), across * SCENE.width, down * SCENE.height]);
    }
    for (const [sheet, left, top] of shown) context.drawImage(sheet.context.canvas, left, top);
    for (const [sheet, left, top] of shown) {
      context.translate(left, top);
      paintLife(context, sheet, moment);
      context.translate(-left, -top);
    }
  };
}
