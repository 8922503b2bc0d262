// What a title, or a world of version 2, adds to the picture of a room.
import type { Point, Rectangle } from '@pocket-arcade/core';
import type { Actor, GameEvent, State } from '@pocket-arcade/core/adventure';
import type { Context, Foreseen, Palette } from '@pocket-arcade/stage';
import type { Tileset } from '../art/land.ts';
import type { Posed } from '../story/looks.ts';

/** How the world looks just now, wherever the camera is. */
export interface Mood {
  drain: number;
  /** From 0 to 1: how far the killing has gone. Unlike `drain`, it does not leap at a kill. */
  unease: number;
  tileset?: Tileset;
  /** The hero as the world has drawn them, if it has. */
  ownHero?: (player: Actor) => Posed | undefined;
}

/** What the whole picture of one frame depends on. */
export interface Moment extends Mood {
  camera: Point;
  /** Stays at 0 under reduced motion. */
  ticks: number;
  blend: number;
  isStill: boolean;
}

export interface Scene {
  context: Context;
  state: State;
  /** The actors that may be in view. */
  shown: readonly Actor[];
  moment: Moment;
  /** The part of the world that is in the lens's frame. */
  view: Rectangle;
}

export interface Pose {
  context: Context;
  actor: Actor;
  feet: Point;
  /** The figures' inks, in the colours that this actor has left. */
  palette: Palette;
  moment: Moment;
}

/** Its painters are in the order in which they are called. Up to `air`, they draw in the world's units. */
export interface SceneLayer {
  event?(event: GameEvent): void;
  tick?(state: State): void;
  /** How far the picture is jolted down. */
  jolt?(): number;
  /** How far from the hero the view is centred. */
  lean?(state: State, blend: number): Point;
  /** Paints what lies over the top of the scene, and says whether it has. */
  sky?(scene: Scene): boolean;
  walls?(scene: Scene): void;
  floor?(scene: Scene): void;
  /** Says whether it has painted the actor. */
  actor?(pose: Pose, state: State): boolean;
  air?(scene: Scene): void;
  /** From the top left of the frame. */
  front?(scene: Scene): void;
  /** Draws over the enlarged dots. */
  glaze?(context: Context): void;
  /** What may be needed next. */
  ahead?(state: State): Foreseen[];
  release?(): void;
}
