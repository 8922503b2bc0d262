// The land, baked a screenful at a time and only near the camera, and the little in it that moves.
import { STORY_LIMITS, beside, type Cell, type Quest } from '@pocket-arcade/core';
import { CELL, SCENE, worldOf, type State } from '@pocket-arcade/core/adventure';
import {
  createContext,
  drawSprite,
  grain,
  releaseContext,
  type Context,
  type Foreseen,
} from '@pocket-arcade/stage';
import {
  BEAT_TICKS,
  FLAME_PLACE,
  LOOKS,
  layLand,
  showsAt,
  type Dress,
  type Plot,
  type Tileset,
} from '../art/land.ts';
import { layOn, type Lay } from '../art/mosaic.ts';
import { FLAMES, bush } from '../art/props.ts';
import { plain } from '../art/sprites.ts';
import { drained, landOf } from '../palette.ts';
import type { Moment } from './layer.ts';

interface Sheet {
  context: Context;
  drain: number;
  /** After how many beats its tiles look the same again. */
  beats: number;
  torches: Plot[];
  waters: Plot[];
  /** Trees and walls that something may look out of. */
  hides: Plot[];
}

const CELLS = { width: SCENE.width / CELL, height: SCENE.height / CELL };
const SHEETS_KEPT = 9;
/** Land that moves has a sheet for each beat. */
const MOVING_SHEETS_KEPT = 32;
/** Grids of one row, in the land's inks. */
const RIPPLES = ['..7..', '.787.', '78.87', '7...7'];
const WATCHERS = 'rP..rP';

function layScreen(lay: Lay, level: Quest, across: number, down: number, dress: Dress): Plot[] {
  const cells = { x: across * CELLS.width, y: down * CELLS.height, ...CELLS };
  return layLand(lay, level, worldOf(level).atlas, cells, dress);
}

function sheetOf(context: Context, plots: Plot[], { drain, tileset }: Dress): Sheet {
  const showing = (...looks: string[]): Plot[] =>
    plots.filter((plot) => looks.some((name) => plot.layers.at(-1) === LOOKS[name]));
  return {
    context,
    drain,
    beats: tileset?.beatsOf(plots) ?? 1,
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
export function paintLeaves(context: Context, { options: { level }, player }: State, moment: Moment): void {
  const { atlas } = worldOf(level);
  const [column, row] = [Math.floor(player.transform.x / CELL), Math.floor(player.transform.y / CELL)];
  const room = atlas.roomAt(column, row);
  if (!room || !showsAt('bush', atlas, column, row, moment)) return;
  const palette = drained(landOf(room.area, null), moment.drain);
  drawSprite(context, bush(1), palette, player.transform.x - 11, player.transform.y - 2);
}

/** The screenful that the camera is nearest to. */
export function screenOf({ camera }: State): [across: number, down: number] {
  return [Math.round(camera.x / SCENE.width), Math.round(camera.y / SCENE.height)];
}

/** Makes the sprites of a screenful. */
export function screenAhead(level: Quest, [across, down]: Cell, tileset?: Tileset, beat?: number): Foreseen {
  return () => layScreen(() => {}, level, across, down, { drain: 0, tileset, beat });
}

/** Makes the sprites of this screenful's later beats, and of the screenfuls next door for a slide. */
export function landAhead(state: State, tileset?: Tileset): Foreseen[] {
  const { level } = state.options;
  const here = screenOf(state);
  return [
    ...Array.from({ length: tileset ? STORY_LIMITS.frames : 0 }, (_, beat) =>
      screenAhead(level, here, tileset, beat),
    ),
    ...beside(here).map((screen) => screenAhead(level, screen, tileset)),
  ];
}

export type Scenery = (context: Context, moment: Moment, headroom: number) => void;

export function createScenery(level: Quest): Scenery {
  /** By place and beat, with the one drawn last at the end. */
  const sheets = new Map<string, Sheet>();
  const image = new ImageData(SCENE.width, SCENE.height);

  function bakeSheet(across: number, down: number, dress: Dress, spare?: Sheet): Sheet {
    image.data.fill(0);
    const plots = layScreen(layOn(image), level, across, down, dress);
    const context = spare?.context ?? createContext(SCENE.width, SCENE.height);
    context.putImageData(image, 0, 0);
    return sheetOf(context, plots, dress);
  }

  function sheetAt(across: number, down: number, { drain, tileset }: Moment, beat: number): Sheet {
    const name = `${across},${down},${beat}`;
    const known = sheets.get(name);
    const sheet = known?.drain === drain ? known : bakeSheet(across, down, { drain, tileset, beat }, known);
    sheets.delete(name);
    sheets.set(name, sheet);
    const [oldest] = sheets;
    if (oldest && sheets.size > (tileset ? MOVING_SHEETS_KEPT : SHEETS_KEPT)) {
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
      for (let across = Math.floor(x / SCENE.width); across * SCENE.width < x + SCENE.width; across++) {
        const beat = Math.floor(moment.ticks / BEAT_TICKS) % sheetAt(across, down, moment, 0).beats;
        shown.push([sheetAt(across, down, moment, beat), across * SCENE.width, down * SCENE.height]);
      }
    }
    for (const [sheet, left, top] of shown) context.drawImage(sheet.context.canvas, left, top);
    for (const [sheet, left, top] of shown) {
      context.translate(left, top);
      paintLife(context, sheet, moment);
      context.translate(-left, -top);
    }
  };
}
