import { canShoot, rules, type BallzGame, type State } from '@pocket-arcade/core/ballz';
import {
  canvasView,
  createPen,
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

function createPainter(surface: Surface<BallzGame>, first: State): Painter<BallzGame> {
  const board = createBoard(surface, first);
  const isUntouched = first.turn === 1 && canShoot(first);
  let layout: Layout | undefined;
  let scenery: Scenery | undefined;
  let ticks = 0;
  let ticksSinceEnd = 0;

  return {
    resize(next) {
      layout = next;
      scenery = undefined;
    },

    event: board.event,

    tick(state) {
      ticks += 1;
      if (surface.phase() === 'ended') ticksSinceEnd += 1;
      board.tick(state);
    },

    paint(context, state, blend) {
      if (!layout) return;
      const { theme, reducedMotion } = surface;
      const pen = createPen(context, theme.font);
      const time = reducedMotion ? 0 : ticks + blend;
      const isEnding = surface.phase() === 'ended' && rules.result(state) !== null;
      // A run that can be continued is shown in the poster's place.
      const isPoster = isUntouched && surface.showsCover();
      const half = isEnding || isPoster ? widestHalf(layout.visible) : MIDDLE;
      if (scenery?.half !== half) scenery = createScenery(layout, theme, half);

      const age = reducedMotion ? Infinity : ticksSinceEnd + blend;
      if (isEnding) paintEnding(pen, scenery, time, { score: state.balls, label: surface.t('balls'), age });
      else if (isPoster) paintPoster(pen, theme, scenery, time, surface.isRenamed() ? '' : TEXT.name);
      else board.paint(pen, scenery, state, blend, time);
    },
  };
}

export const view: View<BallzGame> = canvasView(createPainter);
