import { canShoot, rules, type BallzGame, type State } from '@pocket-arcade/core/ballz';
import {
  createPen,
  sceneryView,
  type Layout,
  type Painter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { createBoard } from './scene/board.ts';
import { paintEnding } from './scene/ending.ts';
import { paintPoster } from './scene/poster.ts';
import { MIDDLE, createScenery, widestHalf, type Scenery } from './scene/scenery.ts';
import { TEXT } from './text.ts';

/** The tent opens wider for the poster and the ending than round the board, where there is room. */
type Tents = Record<'board' | 'show', Scenery>;

function createTents(layout: Layout, { theme }: Surface<BallzGame>): Tents {
  const half = widestHalf(layout.visible);
  const board = createScenery(layout, theme, MIDDLE);
  return { board, show: half > MIDDLE ? createScenery(layout, theme, half) : board };
}

function createPainter(surface: Surface<BallzGame>, first: State, tents: () => Tents): Painter<BallzGame> {
  const board = createBoard(surface, first);
  const isUntouched = first.turn === 1 && canShoot(first);
  let ticks = 0;
  let ticksSinceEnd = 0;

  return {
    event: board.event,

    tick(state) {
      ticks += 1;
      if (surface.phase() === 'ended') ticksSinceEnd += 1;
      board.tick(state);
    },

    paint(context, state, blend) {
      const { theme, reducedMotion } = surface;
      const pen = createPen(context, theme.font);
      const time = reducedMotion ? 0 : ticks + blend;
      const isEnding = surface.phase() === 'ended' && rules.result(state) !== null;
      // A run that can be continued is shown in the poster's place.
      const isPoster = isUntouched && surface.showsCover();
      const age = reducedMotion ? Infinity : ticksSinceEnd + blend;
      if (isEnding) paintEnding(pen, tents().show, time, state.balls, surface.t('balls'), age);
      else if (isPoster) paintPoster(pen, theme, tents().show, time, surface.isRenamed() ? '' : TEXT.name);
      else board.paint(pen, tents().board, state, blend, time);
    },
  };
}

export const view: View<BallzGame> = sceneryView(createTents, createPainter);
