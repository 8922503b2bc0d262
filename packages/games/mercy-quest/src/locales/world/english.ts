import type { WorldKey } from '@pocket-arcade/adventure';
import shipped from '../../../../../core/src/games/mercy-quest/levels/supper-bell.json' with { type: 'json' };

/** The words of the shipped world, each under its English. The view looks them up, so the world never changes. */
export type WorldWords = Readonly<Record<WorldKey, string>>;

const WORDS = [
  shipped.name,
  shipped.intro,
  ...Object.values(shipped.endings).flatMap(({ title, text }) => [title, text]),
  ...shipped.rooms.map(({ name }) => name),
  ...shipped.entities.flatMap(({ message }) => message ?? []),
];

export const world: WorldWords = Object.fromEntries(WORDS.map((words) => [`world:${words}`, words]));
