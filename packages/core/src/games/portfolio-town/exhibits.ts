// Where a town shows its works.
import { isFree, timesHeard, worldOf } from '../../adventure/index.ts';
import { earshotOf, passagesOf, type Cell, type Entity, type Quest } from '../../index.ts';
import type { State } from './types.ts';

/** The ids of the works that an entity shows, on itself or on its pages. */
function worksOf(entity: Entity): string[] {
  const onPages = passagesOf(entity).flatMap(({ pages }) => pages.flatMap(({ work }) => work ?? []));
  return entity.kind === 'thing' && entity.work ? [entity.work, ...onPages] : onPages;
}

export function worksSeen(state: State): string[] {
  const { entities, works = [] } = state.options.level;
  const seen = new Set(entities.flatMap((entity, id) => (timesHeard(state, id) > 0 ? worksOf(entity) : [])));
  return works.flatMap(({ id }) => (seen.has(id) ? id : []));
}

/** What shows a work, or else the landmark with that id. It throws a sentence if there is neither. */
export function findOpening({ entities }: Quest, startAt: string): Entity {
  const found =
    entities.find((entity) => worksOf(entity).includes(startAt)) ??
    entities.find(({ id, kind }) => kind === 'landmark' && id === startAt);
  if (found) return found;
  throw new Error(
    `startAt must be the id of a work or a landmark of the town, not ${JSON.stringify(startAt)}.`,
  );
}

/** A landmark's own cell, or the free one by an exhibit that is most nearly in front of it. */
export function placeBefore(state: State, entity: Entity): Cell {
  const { atlas, start } = worldOf(state.options.level);
  const [x, y] = atlas.cellOf(entity);
  if (entity.kind === 'landmark') return [x, y];
  const gapOf = ([column, row]: Cell): number => Math.abs(column - x) + Math.abs(row - y - 1);
  const places = earshotOf(atlas, entity).filter((cell) => isFree(state, cell));
  return places.toSorted((one, other) => gapOf(one) - gapOf(other))[0] ?? start;
}
