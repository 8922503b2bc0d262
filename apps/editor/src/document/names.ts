import type { Thing } from './board.ts';

/** `fewestKills` becomes "Fewest kills". */
export function inWords(name: string): string {
  return name
    .replaceAll(/(?<=[a-z])(?=[A-Z\d])|-/g, ' ')
    .toLowerCase()
    .replace(/^./, (letter) => letter.toUpperCase());
}

export function nameOfThing({ what }: Thing): string {
  if (typeof what === 'string') return inWords(what);
  return inWords(
    'species' in what ? what.species : 'colour' in what ? `${what.colour} ${what.kind}` : what.kind,
  );
}
