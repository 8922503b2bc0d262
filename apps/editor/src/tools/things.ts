import type { Cell } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Thing } from '../document/board.ts';
import { boardOf, thingAt, thingById } from '../document/board-of.ts';
import { isSameCell } from '../document/cells.ts';
import { movedTo, place } from '../document/edits.ts';
import { preview } from '../state/document.ts';
import type { Gesture } from '../state/gesture.ts';
import { notify, setView, useView } from '../state/view.ts';
import type { Tool } from './tool.ts';

export function selectedThing(level: Level): Thing | undefined {
  const { selection } = useView.getState();
  return selection?.type === 'thing' ? thingById(level, selection.id) : undefined;
}

export function dragThing(level: Level, thing: Thing): Gesture {
  setView({ selection: { type: 'thing', id: thing.id } });
  return {
    move(cell) {
      if (boardOf(level).areaAt(cell))
        preview(isSameCell(cell, thing.cell) ? level : boardOf(level).put([movedTo(thing, cell)]));
    },
  };
}

export function dragPoint(level: Level, thing: Thing, index: number): Gesture {
  return {
    move(cell) {
      if (boardOf(level).areaAt(cell))
        preview(boardOf(level).put([{ ...thing, route: thing.route.with(index, cell) }]));
    },
  };
}

export const placeThing: Tool = (start, level) => {
  const { thing } = useView.getState();
  const placed = thing && place(level, thing, start);
  const added = placed && thingById(placed.level, placed.id);
  if (!placed || !added) return undefined;
  preview(placed.level);
  return dragThing(placed.level, added);
};

/** The creature with one more point on its patrol, which begins where it stands if it had none. */
export function withPointAdded(thing: Thing, point: Cell): Thing {
  if (typeof thing.what === 'string' || thing.what.kind !== 'creature') return thing;
  const what = { ...thing.what, patrol: thing.what.patrol ?? { speed: 1.5, points: [] } };
  return { ...thing, what, route: [...(thing.route.length > 0 ? thing.route : [thing.cell]), point] };
}

function isCreature(thing: Thing | undefined): thing is Thing {
  return typeof thing?.what === 'object' && thing.what.kind === 'creature';
}

/** A press on a point drags it. A press on a creature, or anywhere once one is selected, draws out a new point. */
export const patrol: Tool = (start, level) => {
  const selected = selectedThing(level);
  const pressed = thingAt(level, start);
  const index = selected?.route.findLastIndex((point) => isSameCell(point, start)) ?? -1;
  if (selected && index >= 0) return dragPoint(level, selected, index);

  const creature = isCreature(pressed) ? pressed : selected;
  if (!isCreature(creature)) {
    notify('note', 'Choose a creature first', 'Drag from a creature to draw its patrol.');
    return undefined;
  }
  if (!boardOf(level).areaAt(start)) return undefined;
  setView({ selection: { type: 'thing', id: creature.id } });
  const longer = withPointAdded(creature, start);
  const gesture = dragPoint(level, longer, longer.route.length - 1);
  if (creature !== pressed) gesture.move(start);
  return gesture;
};
