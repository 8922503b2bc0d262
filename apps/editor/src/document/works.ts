import type { Quest, ShownWork, Work } from '@pocket-arcade/core';
import { freeName, withAdded } from './kit.ts';

/** A work keeps the id that its profile gave it, as that is what a host hears of. */
export function workFor(quest: Quest, work: Work): ShownWork {
  const slug =
    work.title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'work';
  const isFree = work.id && !quest.works?.some(({ id }) => id === work.id);
  return { ...work, id: (isFree && work.id) || freeName(quest, 'work', slug) };
}

/** Those that the world does not have yet, by their ids or else by their titles. */
export function newWorksAmong({ works = [] }: Quest, given: readonly Work[]): Work[] {
  return given.filter(
    (work) => !works.some(({ id, title }) => (work.id ? id === work.id : title === work.title)),
  );
}

export function withWorks(quest: Quest, works: readonly Work[]): Quest {
  return works.reduce((world, work) => withAdded(world, 'work', workFor(world, work)), quest);
}
