// What the editor draws of a world's story: where its warps lead, what comes and goes, and the check's steps.
import type { Cell } from '@pocket-arcade/core';
import { stepsOf } from '../checks/findings.ts';
import { boardOf } from '../document/board-of.ts';
import { isInside, oneCell, shifted, widened } from '../document/cells.ts';
import { referencesOf } from '../document/references.ts';
import { MARKS } from './colours.ts';
import type { Scene } from './overlays.ts';
import type { Pen } from './pen.ts';

/** With fewer pixels than this to a cell, the marks of all things together would hide the level. */
const LEAST_ZOOM = 10;

function paintLinks(pen: Pen, { level, view: { selection, routes, camera }, visible }: Scene): void {
  const things = boardOf(level).things();
  const selected = selection?.type === 'thing' ? selection.id : null;
  const near = widened(visible, 1);
  const showsAll = routes && camera.zoom >= LEAST_ZOOM;
  let cells: Map<string, Cell> | undefined;
  for (const { id, cell, what } of things) {
    if (typeof what === 'string') continue;
    for (const { sort, name: target } of referencesOf(what)) {
      if (sort !== 'entity') continue;
      cells ??= new Map(things.map((thing) => [thing.id, thing.cell]));
      const end = cells.get(target);
      const isChosen = id === selected || target === selected;
      const isShown = end && (isChosen || (showsAll && (isInside(near, cell) || isInside(near, end))));
      if (isShown) pen.arrow(cell, end, MARKS.warp, !isChosen);
    }
    if (what.when && showsAll && isInside(near, cell)) pen.dot(shifted(cell, [0.4, -0.4]), MARKS.condition);
  }
}

function paintSteps(pen: Pen, { view, findings }: Scene): void {
  const at = view.steps?.at;
  const steps = stepsOf(findings, view.steps?.of).flatMap(({ place }, index) =>
    place ? { place, index } : [],
  );
  for (const [order, { place, index }] of steps.entries()) {
    const from = steps[order - 1]?.place;
    if (from) pen.arrow(from, place, MARKS.step, index !== at);
  }
  const crowds = new Map<string, number>();
  for (const { place, index } of steps) {
    // The numbers of the steps in one cell stand in a row.
    const earlier = crowds.get(place.join()) ?? 0;
    crowds.set(place.join(), earlier + 1);
    const badge = shifted(place, [(earlier * 20) / view.camera.zoom, 0.5 + 10 / view.camera.zoom]);
    if (index === at) pen.box(oneCell(place), MARKS.step);
    pen.dot(badge, index === at ? MARKS.light : MARKS.step, String(index + 1));
  }
}

export function paintStory(pen: Pen, scene: Scene): void {
  paintLinks(pen, scene);
  paintSteps(pen, scene);
}
