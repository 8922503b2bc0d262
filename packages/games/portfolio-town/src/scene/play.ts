// What helps a visitor along: a hand that shows whom to greet, and arrows where a room leads on.
import {
  FIGURES,
  canSpeak,
  createEffects,
  exitsOf,
  flourishesOf,
  hover,
  inked,
  placeAt,
  reachOf,
  type SceneLayer,
} from '@pocket-arcade/adventure';
import {
  DIRECTIONS,
  distance,
  isNear,
  isSame,
  type Cell,
  type Direction,
  type Point,
} from '@pocket-arcade/core';
import {
  HEADINGS,
  cellUnder,
  centreOf,
  entityOf,
  isFree,
  type Actor,
  type State,
} from '@pocket-arcade/core/adventure';
import type { Town } from '@pocket-arcade/core/portfolio-town';
import { drawSprite, type Surface } from '@pocket-arcade/stage';
import { HAND, arrow } from '../art/pointers.ts';

const TAP_TICKS = 50;

interface Way extends Point {
  direction: Direction;
}

/** The middle of each stretch of a room's edge that opens into the next room, and each way out that is not drawn. */
function waysOf(state: State): Way[] {
  const { level } = state.options;
  const [across, down] = level.roomSize;
  const [left, top] = [state.room[0] * across, state.room[1] * down];
  const reach = new Set(reachOf(state).map(String));
  const edges = DIRECTIONS.flatMap((direction) => {
    const { x, y } = HEADINGS[direction];
    const cellAt = (place: number): Cell =>
      x === 0
        ? [left + place, y < 0 ? top : top + down - 1]
        : [x < 0 ? left : left + across - 1, top + place];
    const opens = Array.from({ length: x === 0 ? across : down }, (_, place) => {
      const [column, row] = cellAt(place);
      return reach.has(`${column},${row}`) && reach.has(`${column + x},${row + y}`) ? '1' : '0';
    });
    return Array.from(opens.join('').matchAll(/1+/g), ({ 0: stretch, index }) => ({
      ...centreOf(cellAt(index + (stretch.length - 1) / 2)),
      direction,
    }));
  });
  const doors = exitsOf(state).filter(({ id, look, transform }) => {
    const [column, row] = cellUnder(transform);
    return !look && isSame(entityOf(state, id).room, state.room) && !isFree(state, [column, row + 1]);
  });
  return [...edges, ...doors.map(({ transform: { x, y } }): Way => ({ x, y, direction: 'down' }))];
}

function createGuidance(surface: Surface<Town>): SceneLayer {
  let known: { situation: string; ways: Way[] } | undefined;
  return {
    floor({ context, state, moment: { ticks } }) {
      const situation = `${state.room.join()} ${state.actors.length}`;
      if (known?.situation !== situation) known = { situation, ways: waysOf(state) };
      const nudge = Math.round(1 + Math.sin(ticks / 14));
      for (const { x, y, direction } of known.ways) {
        const [sprite, way] = [arrow(direction), HEADINGS[direction]];
        hover(context, sprite, FIGURES, x + nudge * way.x, y + nudge * way.y + sprite.height / 2);
      }
    },

    air({ context, state, shown, moment: { ticks, blend } }) {
      if (surface.hasActed() || surface.pilot() !== 'person' || surface.device() === 'gamepad' || state.talk)
        return;
      const gapOf = ({ transform }: Actor): number => distance(transform, state.player.transform);
      const [nearest] = shown
        .filter((actor) => !actor.round && canSpeak(state, actor))
        .toSorted((one, other) => gapOf(one) - gapOf(other));
      // The button for talking takes over from the hand.
      if (!nearest || isNear(cellUnder(nearest.transform), cellUnder(state.player.transform))) return;
      const { x, y } = placeAt(nearest, blend);
      const lift = Math.round(4 * Math.abs(Math.sin((Math.PI * ticks) / TAP_TICKS)));
      drawSprite(context, inked(HAND), FIGURES, x - 1 + lift / 2, y + 3 + lift);
    },
  };
}

export function playLayersOf(surface: Surface<Town>, { options }: State): SceneLayer[] {
  const effects = createEffects(surface, flourishesOf(options.level));
  return surface.isBackdrop() ? [effects] : [createGuidance(surface), effects];
}
