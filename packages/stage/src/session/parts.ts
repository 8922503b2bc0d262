// What a session loads only for the props that need it.
import type { Profile, Types } from '@pocket-arcade/core';
import { loadParts, part, type Part } from '../part.ts';
import type { Title } from '../title.ts';
import type { Owner } from '../view/view.ts';

export const WATCHING: Part<typeof import('./watching.ts')> = part(() => import('./watching.ts'));
export const LOOKS: Part<typeof import('./looks.ts')> = part(() => import('./looks.ts'));
const OWNER: Part<typeof import('./owner.ts')> = part(() => import('./owner.ts'));

export function isGiven<Value>(prop: Value): prop is NonNullable<Value> {
  return prop !== undefined && prop !== null;
}

/** Null when nothing has to be loaded for these props. Otherwise they can be read once this has resolved. */
export function loadFor<T extends Types>(
  title: Title<T>,
  props: { replay?: unknown; profile?: unknown },
): Promise<unknown> | null {
  const owners = isGiven(props.profile) ? [OWNER, title.owned] : [];
  return loadParts(isGiven(props.replay) && WATCHING, ...owners, title.optionsFrom?.(props));
}

/** The profile among some props, checked, once its part has loaded. */
export function ownerOf({ profile }: { profile?: Profile }): Owner | null {
  return (isGiven(profile) && OWNER.get()?.readOwner(profile)) || null;
}

/**
 * Makes a function that loads a part which the game does not wait for. It asks once, since a host that is told of
 * a failure may render again.
 */
export function createLateLoader(
  onLoad: () => unknown,
  onError: (error: unknown) => void,
): (late: Part<unknown>) => void {
  const asked = new Set<Part<unknown>>();
  return (late) => {
    if (!asked.has(late)) loadParts(late)?.then(onLoad, onError);
    asked.add(late);
  };
}
