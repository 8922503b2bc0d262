import { MOST_ENTITIES, QUEST_FORMAT, STORY_LIMITS, type Cell, type Entity } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Thing } from '../document/board.ts';
import { boardOf, thingAt, thingById, thingsAt } from '../document/board-of.ts';
import { isSameCell } from '../document/cells.ts';
import { copyThing } from '../document/clip.ts';
import { likenessOf } from '../document/names.ts';
import { setDown } from '../document/selection.ts';
import { readyFor } from '../document/tokens.ts';
import { preview } from '../state/document.ts';
import type { Gesture } from '../state/gesture.ts';
import { refuse } from '../state/remarks.ts';
import { setView, useView } from '../state/view.ts';
import { carry, dragSelection } from './carry.ts';
import type { Tool } from './tool.ts';

export function selectedThing(level: Level): Thing | undefined {
  const { selection } = useView.getState();
  return selection?.type === 'thing' ? thingById(level, selection.id) : undefined;
}

export function dragThing(level: Level, { id, cell }: Thing): Gesture {
  const { selection } = useView.getState();
  if (selection?.type !== 'thing' || selection.id !== id) setView({ selection: { type: 'thing', id } });
  return dragSelection(cell, level);
}

export function dragPoint(level: Level, thing: Thing, index: number): Gesture {
  return {
    move(cell) {
      if (boardOf(level).areaAt(cell))
        preview(boardOf(level).put([{ ...thing, route: thing.route.with(index, cell) }]));
    },
  };
}

const PLACED_SINGLY = {
  kinds: ['person', 'warp', 'landmark'],
  looks: ['chest', 'gate', 'lever', 'plate', 'planks', 'easel'],
};

/** Whether it needs words, a condition or a target of its own before another is placed. */
function isPlacedSingly({ what }: Thing): boolean {
  if (typeof what === 'string') return false;
  return (
    PLACED_SINGLY.kinds.includes(what.kind) ||
    ('look' in what && PLACED_SINGLY.looks.includes(what.look ?? ''))
  );
}

/** A press on one that looks the same takes hold of it, so that a second click loses none of its fields. */
export const placeThing: Tool = (start, level) => {
  const { thing } = useView.getState();
  const board = boardOf(level);
  if (!thing || !board.areaAt(start)) return {};
  const twin = thingsAt(level, start).findLast((each) => likenessOf(each) === likenessOf(thing));
  if (twin) return dragThing(level, twin);
  const [added] = board.admit([thing]);
  const { what } = thing;
  const base = level.format === QUEST_FORMAT && typeof what !== 'string' ? readyFor(level, what) : level;
  const piece = added && { base, clip: copyThing(added), corner: start };
  const first = piece && setDown(piece);
  if (!first)
    return { end: () => refuse('No more can be placed', `A world holds ${MOST_ENTITIES} things at most.`) };
  const carrying = carry(start, level, piece, first);
  return {
    ...carrying,
    end() {
      carrying.end?.();
      if (isPlacedSingly(thing)) setView({ tool: 'select' });
    },
  };
};

/** One that can patrol. */
export interface Walker extends Thing {
  what: Extract<Entity, { patrol: unknown }>;
}

export function isWalker(thing: Thing | undefined): thing is Walker {
  return typeof thing?.what === 'object' && 'patrol' in thing.what;
}

/** A person's patrol has a limit, past which their world could not be read again. */
export function canGoFurther({ what, route }: Walker): boolean {
  return what.kind !== 'person' || route.length < STORY_LIMITS.stops;
}

/** The walker with one more point on its patrol, which begins where it stands if it had none. */
export function withPointAdded(thing: Walker, point: Cell): Thing {
  const what = { ...thing.what, patrol: thing.what.patrol ?? { speed: 1.5, points: [] } };
  return { ...thing, what, route: [...(thing.route.length > 0 ? thing.route : [thing.cell]), point] };
}

/** A press on a point drags it. A press on a walker, or anywhere once one is selected, draws out a new point. */
export const patrol: Tool = (start, level) => {
  const selected = selectedThing(level);
  const pressed = thingAt(level, start);
  const index = selected?.route.findLastIndex((point) => isSameCell(point, start)) ?? -1;
  if (selected && index >= 0) return dragPoint(level, selected, index);

  const walker = isWalker(pressed) ? pressed : selected;
  if (!isWalker(walker))
    return { end: () => refuse('Choose a creature or a person first', 'Drag from one to draw its patrol.') };
  if (!boardOf(level).areaAt(start)) return {};
  if (!canGoFurther(walker))
    return {
      end: () => refuse('That patrol is full', `A person's has ${STORY_LIMITS.stops} points at most.`),
    };
  setView({ selection: { type: 'thing', id: walker.id } });
  const longer = withPointAdded(walker, start);
  const gesture = dragPoint(level, longer, longer.route.length - 1);
  if (walker !== pressed) gesture.move?.(start);
  return gesture;
};
