// What the palette offers to place in a world, shelf by shelf.
import { COLOURS, SPECIES, type DrawingKind } from '@pocket-arcade/core';
import { thingOf } from '../commands/hand.ts';
import type { Thing } from '../document/board.ts';
import { createThing } from '../document/edits.ts';
import type { Kit } from '../document/kit.ts';
import { likenessOf } from '../document/names.ts';
import { GOODS } from '../document/tokens.ts';
import { looksFor } from '../widgets/looks.tsx';

export interface Shelf {
  title: string;
  things: Thing[];
  /** The kind of drawing that would join it. */
  draws?: DrawingKind;
}

const HINTS: Record<string, string> = {
  'thing Gate': 'give it a condition, and it opens',
  'thing Planks': 'a bridge over anything',
  'thing Lever': 'give it a conversation, and it is a switch',
  'thing Easel': 'shows a work',
  'trigger Plate': 'acts when it is stepped on',
  'warp Doorway': 'leads elsewhere, or indoors',
  'warp Stairs': 'lead elsewhere',
  'landmark Landmark': 'a place on the map',
};

export function hintOfThing(thing: Thing): string | undefined {
  return HINTS[likenessOf(thing)];
}

export function shelvesOf({ art = [], tokens = [] }: Kit): Shelf[] {
  const carried = tokens.filter(({ secret }) => !secret).map(({ name }) => name);
  const shelves: Shelf[] = [
    {
      title: 'People',
      things: looksFor({ art }, 'figure').map((look) => createThing('person', { look })),
      draws: 'figure',
    },
    {
      title: 'Things',
      things: [
        ...art.filter(({ kind }) => kind === 'thing').map(thingOf),
        createThing('sign'),
        ...['chest', 'gate', 'lever', 'easel'].map((look) => createThing('thing', { look })),
        createThing('thing', { look: 'planks', footing: 'bridge' }),
      ],
      draws: 'thing',
    },
    {
      title: 'To pick up',
      things: [
        ...[...carried, ...GOODS].map((token) => createThing('item', { token })),
        ...COLOURS.map((colour) => createThing('key', { colour })),
        createThing('heart'),
      ],
    },
    {
      title: 'Ways and places',
      things: [
        createThing('player'),
        createThing('goal'),
        ...['doorway', 'stairs'].map((look) => createThing('warp', { look })),
        createThing('trigger', { look: 'plate' }),
        ...(['trigger', 'landmark', 'checkpoint'] as const).map((kind) => createThing(kind)),
        ...COLOURS.map((colour) => createThing('door', { colour })),
      ],
    },
    {
      title: 'Creatures',
      things: [...SPECIES.map((species) => createThing('creature', { species })), createThing('boss')],
    },
  ];
  return shelves.map((shelf) => ({
    ...shelf,
    things: [...new Map(shelf.things.map((thing) => [likenessOf(thing), thing])).values()],
  }));
}
