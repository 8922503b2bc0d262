// What a world's people say and do. There is no arithmetic, chance or time in it, so that it can be proved.
import type { Work } from '../profile/profile.ts';
import { COLOURS, type Colour } from './kinds.ts';

/** A flag, an item or a key: something that the player has a number of. */
export interface Token {
  name: string;
  /** The count never passes this, nor falls below 0. */
  most: number;
  /** The name of its picture. Empty for none. */
  look: string;
  /** Whether it is kept out of what the player sees that they carry. */
  secret: boolean;
}

/** `has` holds with at least `count` of the token, and `lacks` with fewer. */
export interface Condition {
  type: 'has' | 'lacks';
  token: string;
  count: number;
}

export interface Ending {
  title: string;
  text: string;
}

export type Effect =
  | { type: 'give' | 'take'; token: string; count: number }
  /** `to` is the id of the entity in whose cell the player arrives. */
  | { type: 'warp'; to: string }
  | ({ type: 'end' } & Ending);

export interface Page {
  text: string;
  link?: { url: string; label: string };
  /** The id of one of the world's works, whose card the page shows. */
  work?: string;
}

/** Pages that are shown, and effects that follow them in order, if all the conditions hold. */
export interface Passage {
  when: readonly Condition[];
  pages: readonly Page[];
  effects: readonly Effect[];
}

export interface Choice extends Passage {
  text: string;
}

/** After its pages and its effects, the player must take one of the choices that then hold, if any does. */
export interface Branch extends Passage {
  choices: readonly Choice[];
}

export interface ShownWork extends Work {
  id: string;
}

export function keyToken(colour: Colour): string {
  return `${colour} key`;
}

/** The tokens that every world has, without listing them. A player can carry all of its keys, or 99. */
export function keyTokens(): string[] {
  return COLOURS.map(keyToken);
}

export function holds(when: readonly Condition[] | undefined, countOf: (token: string) => number): boolean {
  return (when ?? []).every(({ type, token, count }) => countOf(token) >= count === (type === 'has'));
}
