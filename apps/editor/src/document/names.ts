import type { Thing } from './board.ts';

/** `fewestKills` becomes "Fewest kills". */
export function inWords(name: string): string {
  return name
    .replaceAll(/(?<=[a-z])(?=[A-Z\d])|-/g, ' ')
    .toLowerCase()
    .replace(/^./, (letter) => letter.toUpperCase());
}

/** The name that its author gave it, if any. */
export function ownNameOf({ what }: Thing): string {
  return typeof what !== 'string' && 'name' in what ? what.name.trim() : '';
}

/** What it would be called without a name of its own. */
function nounOf({ what }: Thing): string {
  if (typeof what === 'string') return inWords(what);
  if ('species' in what) return inWords(what.species);
  if ('colour' in what) return inWords(`${what.colour} ${what.kind}`);
  if (what.kind === 'item') return inWords(what.token || what.kind);
  return inWords((what.kind !== 'player' && 'look' in what && what.look) || what.kind);
}

export function nameOfThing(thing: Thing): string {
  return ownNameOf(thing) || nounOf(thing);
}

/** The same for two that are of one kind and look alike. */
export function likenessOf(thing: Thing): string {
  const { what } = thing;
  return typeof what === 'string' ? what : `${what.kind} ${nounOf(thing)}`;
}
