import { rules, type BallzGame, type State } from '@pocket-arcade/core/ballz';
import {
  createLookahead,
  createPen,
  sceneryView,
  type Layout,
  type Lookahead,
  type Painter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { played } from './parts.ts';
import { createBoard } from './scene/board.ts';
import { reframe } from './scene/camera.ts';
import { paintPoster } from './scene/poster.ts';
import { createScenery, type Scenery } from './scene/scenery.ts';
import { TEXT } from './text.ts';

/** The tent as it is round the board, and as it is for the poster and the ending. */
interface Tents {
  layout: Layout;
  board: Scenery;
  show: Scenery;
  lookAhead: Lookahead;
}

function createTents(layout: Layout, surface: Surface<BallzGame>): Tents {
  return {
    layout,
    board: createScenery(layout, surface, true),
    show: createScenery(layout, surface, false),
    lookAhead: createLookahead(),
  };
}

function createPainter(surface: Surface<BallzGame>, first: State, tents: () => Tents): Painter<BallzGame> {
  const board = createBoard(surface, first);
  let ticks = 0;
  let ticksSinceEnd = 0;

  return {
    event: board.event,
    aim: (point) => reframe(point, tents().layout, tents().board.camera),

    tick(state) {
      ticks += 1;
      if (surface.phase() === 'ended') ticksSinceEnd += 1;
      board.tick(state);
      if (surface.isBackdrop()) return;
      tents().lookAhead('tents', () => {
        tents().board.prepare();
        tents().show.prepare();
      });
    },

    paint(context, state, blend) {
      const { theme, reducedMotion } = surface;
      const pen = createPen(context, theme.font);
      const time = reducedMotion ? 0 : ticks + blend;
      const result = surface.phase() === 'ended' && rules.result(state);
      const paintFinale = result && played.get()?.paintFinale;
      const isShow = paintFinale || surface.showsCover();
      const scenery = tents()[isShow ? 'show' : 'board'];
      const { scale, visible } = scenery.camera;
      context.setTransform(scale, 0, 0, scale, -visible.x * scale, -visible.y * scale);
      if (paintFinale)
        paintFinale(pen, scenery, surface.t, result, time, reducedMotion ? Infinity : ticksSinceEnd + blend);
      else if (isShow) paintPoster(pen, theme, scenery, time, surface.isRenamed() ? '' : TEXT.name);
      else board.paint(pen, scenery, state, blend, time);
    },
  };
}

export const view: View<BallzGame> = sceneryView(createTents, createPainter);
