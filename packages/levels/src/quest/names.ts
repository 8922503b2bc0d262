// What the names in a level text stand for.
import {
  COLOURS,
  standardLegend,
  type Colour,
  type Entity,
  type Species,
  type TileKind,
} from '@pocket-arcade/core';

/** The first that a name holds gives its look. */
const LOOK_WORDS: [RegExp, string][] = [
  [/^none$/i, 'invisible'],
  [/rock/i, 'rock'],
  [/tree/i, 'tree'],
  [/water|lake/i, 'water'],
  [/brickred/i, 'red-brick'],
  [/brick/i, 'blue-brick'],
  [/bush/i, 'bush'],
  [/black/i, 'black'],
];

export function lookOf(name: string): string {
  const standard = Object.values(standardLegend()).find(
    (tile) => tile.name.toLowerCase() === name.toLowerCase(),
  );
  return standard?.look ?? LOOK_WORDS.find(([word]) => word.test(name))?.[1] ?? '';
}

const SPECIES_NAMES: Record<Species, string> = {
  nighthopper: 'TektiteDark',
  hopper: 'Tektite',
  knight: 'Knight',
  spitter: 'Spitter',
  moth: 'Moth',
  slime: 'Slime',
};

/** A name that is not known is a slime. */
export function speciesOf(name: string): Species {
  const known = name.toLowerCase().replace('armos', 'knight');
  return (
    (Object.keys(SPECIES_NAMES) as Species[]).find((species) =>
      known.includes(SPECIES_NAMES[species].toLowerCase()),
    ) ?? 'slime'
  );
}

export type Item = { kind: 'key' | 'door'; colour: Colour } | { kind: 'heart' };

/** Keys, doors and hearts are tiles in the text. Keys and doors pair by the colour in their names. */
export function itemOf(name: string): Item | null {
  const [, kind = '', rest = ''] = /^(?:tile)?(key|door|heart)(.*)/.exec(name.toLowerCase()) ?? [];
  const colour = COLOURS.find((each) => rest.startsWith(each));
  if (kind === 'heart' && /^\d*$/.test(rest)) return { kind };
  return colour && (kind === 'key' || kind === 'door') ? { kind, colour } : null;
}

/** The name that an entity came with if that still fits it, or else the script's usual one. */
export function nameOf(entity: Entity): string {
  const written = entity.asWritten?.['name'];
  if (entity.kind === 'creature')
    return written && speciesOf(written) === entity.species ? written : SPECIES_NAMES[entity.species];
  const item = itemOf(written ?? '');
  if (entity.kind !== 'key' && entity.kind !== 'door')
    return written && item?.kind === 'heart' ? written : 'Heart';
  if (written && item?.kind === entity.kind && item.colour === entity.colour) return written;
  const colour = entity.colour.replace(/^./, (letter) => letter.toUpperCase());
  return entity.kind === 'key' ? `Key${colour}` : `Door${colour}${entity.colour === 'red' ? 'Top' : 'Left'}`;
}

/** Rock, Tree and Water need an edge in the text. It follows from the sides at which more of the same lies. */
export function nameWithEdge(tile: TileKind, continues: (across: number, down: number) => boolean): string {
  if (!/^(Rock|Tree|Water)$/.test(tile.name)) return tile.name;
  const edge = (before: boolean, after: boolean, names: string): string =>
    names[before === after ? 1 : before ? 2 : 0] ?? 'M';
  return (
    tile.name +
    edge(continues(0, -1), continues(0, 1), 'TMB') +
    edge(continues(-1, 0), continues(1, 0), 'LMR')
  );
}
