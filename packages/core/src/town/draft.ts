// A town while it is being made.
import type { Random } from '../math/random.ts';
import type { Drawing, DrawingKind, Frame } from '../quest/drawing.ts';
import type { Entity, TileKind } from '../quest/quest.ts';
import { inksOf, type Tints } from './art/inks.ts';
import type { Contents } from './contents.ts';
import type { Say } from './words.ts';

export interface Draft extends Contents {
  say: Say;
  random: Random;
  /** Which of the grasses it has, and the first of its two foliages. */
  season: number;
  /** The colours of its paint, in an order of the seed's. */
  paints: readonly string[];
  legend: Record<string, TileKind>;
  entities: Entity[];
  art: Drawing[];
}

/** Makes a picture, or the frames of one that moves. */
export type Draw = (variant: number) => Frame | Frame[];

export interface Manner extends Tints {
  kind?: DrawingKind;
  /** Each is a drawing of its own. */
  variant?: number;
}

/** Gives a look's name. It is drawn when it is first wanted, so a town holds only the art that it shows. */
export function look(
  { art }: Draft,
  subject: string,
  draw: Draw,
  { kind = 'thing', variant = 0, ...tints }: Manner = {},
): string {
  const name = variant ? `${subject} ${variant + 1}` : subject;
  if (!art.some((drawing) => drawing.name === name)) {
    const drawn = draw(variant);
    const frames = (typeof drawn[0] === 'string' ? [drawn] : drawn) as Frame[];
    art.push({ name, kind, inks: inksOf(frames, tints), frames });
  }
  return name;
}
