// After each round the view rises until it shows the whole maze, lit.
import { lerp, type Point, type Rectangle } from '@pocket-arcade/core';
import { CELL_PIXELS, type Chase, type Round } from '@pocket-arcade/core/granny-maze';
import {
  createContext,
  onceInSteps,
  releaseContext,
  type Context,
  type Foresee,
  type Surface,
} from '@pocket-arcade/stage';
import { paintCast } from '../scene/cast.ts';
import type { Picture } from '../scene/poster.ts';
import type { Shot } from '../scene/round.ts';
import { openingOf } from './curtain.ts';
import { paintEnding } from './hugs.ts';
import { liftOf } from './lift.ts';
import { fitOf, paintOverview, sizeOf } from './overview.ts';

/** The gap round the maze, as a share of the screen's shorter side. */
const MARGIN_SHARE = 0.02;
/** A figure in the top lane stands this far above the maze. */
const HEADROOM_CELLS = 1;
/** A picture that is enlarged less than this is smoothed, since its pixels would come out uneven. */
const CRISP_SCALE = 2;

export interface Reveal {
  /** Comes at every frame of a round, with the context in the pixels of the shot. `ending` is the ending's picture. */
  paint(context: Context, shot: Shot, ending: Picture): void;
  dispose(): void;
}

/** Where a maze's top left corner is on the screen, and the screen's pixels to one of its own. */
interface Placement extends Point {
  scale: number;
}

/** The part of the screen between the banner and the brag book, whose sizes depend on the host's words. */
function clearingOf({ element }: Surface<Chase>, { width, height }: HTMLCanvasElement): Rectangle {
  const screen = element.getBoundingClientRect();
  const edges = (selector: string, edge: 'top' | 'bottom'): number[] =>
    Array.from(
      element.closest('.pa-stage')?.querySelectorAll(selector) ?? [],
      (part) => ((part.getBoundingClientRect()[edge] - screen.top) * height) / screen.height,
    );
  const margin = MARGIN_SHARE * Math.min(width, height);
  const top = Math.max(0, ...edges('.banner', 'bottom')) + margin;
  const bottom = Math.min(height, ...edges('.brag-book, .brag-book .granny', 'top')) - margin;
  return { x: margin, y: top, width: width - 2 * margin, height: Math.max(1, bottom - top) };
}

/** Between the close view's placement and the one that shows it all, by an even zoom. */
function placementOf(
  close: Placement,
  clearing: Rectangle,
  rows: readonly string[],
  rise: number,
): Placement {
  const { width, height } = sizeOf(rows);
  const cell = Math.min(
    fitOf({ width, height: height + HEADROOM_CELLS }, clearing),
    close.scale * CELL_PIXELS,
  );
  const far = cell / CELL_PIXELS;
  const scale = close.scale * (far / close.scale) ** rise;
  const share = far < close.scale ? (close.scale - scale) / (close.scale - far) : rise;
  return {
    x: Math.round(lerp(close.x, clearing.x + (clearing.width - width * cell) / 2, share)),
    y: Math.round(
      lerp(close.y, clearing.y + (clearing.height - (height - HEADROOM_CELLS) * cell) / 2, share),
    ),
    scale,
  };
}

export function createReveal(surface: Surface<Chase>, foresee: Foresee): Reveal {
  const overview = createContext(1, 1);
  let planned: { round: Round; screenWidth: number; finish: () => void } | undefined;
  let plans = 0;

  /** What a round's end will need is made while it is played, and a closing keeps the overview that it has. */
  function prepare({ canvas }: Context, { round, winner }: Shot, ending: Picture): () => void {
    if (planned?.round !== round || (planned.screenWidth !== canvas.width && !winner)) {
      const finish = onceInSteps(() => paintOverview(overview, round.garden.rows, canvas));
      planned = { round, screenWidth: canvas.width, finish: surface.isBackdrop() ? () => {} : finish };
      plans += 1;
    }
    const { finish } = planned;
    foresee(`${plans} ${winner}`, () => [finish, (onto) => winner && paintEnding(onto, ending, winner, 0)]);
    return finish;
  }

  return {
    paint(context, shot, ending) {
      const finish = prepare(context, shot, ending);
      const { fade, rise } = liftOf(shot, surface);
      if (fade === 0) return;
      finish();
      const { picture, cameras, round } = shot;
      const { rows } = round.garden;
      const { a, e, f } = context
        .getTransform()
        .translate(picture.x - cameras.kitty.x, picture.y - cameras.kitty.y);
      const close = { x: e, y: f, scale: a };
      const { x, y, scale } = placementOf(close, clearingOf(surface, context.canvas), rows, rise);
      const { width, height } = sizeOf(rows);
      context.setTransform(scale, 0, 0, scale, x, y);
      context.globalAlpha = fade * openingOf(shot);
      context.imageSmoothingEnabled = scale * width * CELL_PIXELS < CRISP_SCALE * overview.canvas.width;
      context.drawImage(overview.canvas, 0, 0, width * CELL_PIXELS, height * CELL_PIXELS);
      context.imageSmoothingEnabled = scale < CRISP_SCALE;
      paintCast(context, shot);
    },
    dispose: () => releaseContext(overview),
  };
}
