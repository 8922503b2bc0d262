import { boardName, type Quest, type Scoring } from '../../index.ts';
import { fingerprintOf, readLevel } from './level.ts';
import { OPTIONS } from './options.ts';
import type { Mercy } from './types.ts';

/** A tick costs about as much as an ordinary one with this many entities in the world, or creatures nearby. */
const ORDINARY = { entities: 200, nearby: 24 };
const BESIDE = [-1, 0, 1];

/** Creatures are awake in the player's room and in the eight around it. */
function effortOf({ entities }: Quest): number {
  const nearby = new Map<string, number>();
  for (const { kind, room } of entities) {
    if (kind !== 'creature' && kind !== 'boss') continue;
    for (const place of BESIDE.flatMap((x) => BESIDE.map((y) => `${room[0] + x},${room[1] + y}`)))
      nearby.set(place, (nearby.get(place) ?? 0) + 1);
  }
  return Math.max(entities.length / ORDINARY.entities, Math.max(...nearby.values()) / ORDINARY.nearby);
}

export const scoring: Scoring<Mercy> = {
  of: ({ score }) => score,
  board: ({ level, ...others }) => boardName(OPTIONS, others, fingerprintOf(level)),
  effort: ({ level }) => effortOf(readLevel(level)),
};
