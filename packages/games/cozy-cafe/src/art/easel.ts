import { boundsOf, wrap, type Rectangle, type Work } from '@pocket-arcade/core';
import { SIZE, SPOTS, outlineAt, type SpotName, type State } from '@pocket-arcade/core/cozy-cafe';
import type { Drawing, Exhibits, Ink, Layers, Owner, Pen, Translate } from '@pocket-arcade/stage';
import type { Exhibition } from '../scene/exhibition.ts';
import { AMBER } from '../palette.ts';
import type { Text } from '../text.ts';

/** What a scene is painted with, for one frame. */
export interface Easel {
  pen: Pen;
  state: State;
  /** All of the scene that is in the picture. It reaches past `WHOLE` in a frame of another shape. */
  view: Rectangle;
  /** Whether the frame is upright. */
  tall: boolean;
  font: string;
  owner: Owner | null;
  exhibition: Exhibition;
  /** Drives whatever drifts or sways. It stands still under reduced motion. */
  seconds: number;
  reducedMotion: boolean;
  /** CSS pixels to one unit of the scene. */
  pixelsAUnit: number;
  /** Whether a person is here to be shown what can be used. */
  inviting: boolean;
  /** A backdrop has no buttons, labels or signs. */
  isBackdrop: boolean;
  t: Translate<Text>;
  /** How much a target is in hand, easing between 0 and 1. */
  lift: (id: string) => number;
  /** Falls from 1 to 0 after a key is pressed, a page turned or a step tried too soon. */
  press: (name: string) => number;
  /**
   * Draws something that does not change. It is painted once, and copied after that, by this pen or `onto` another.
   * One whose name begins with `host` is painted afresh when the host's props or the font change.
   */
  still: (name: string, area: Rectangle, draw: Layers, onto?: Pen) => void;
  /** A host's picture, or null while it loads or if it cannot. */
  print: Exhibits['print'];
  /** Makes a part of the scene open a work's card, or the owner's list. */
  spot: (work: Work | undefined, area: Rectangle, inPlay?: boolean) => void;
}

export const WHOLE: Rectangle = { x: 0, y: 0, ...SIZE };

/** How far a thing rises while it is in hand. */
export const LIFT = 6;
/** Room for whatever a drawing has beyond its outline. */
const MARGIN = 44;

export function around({ x, y, width, height }: Rectangle, margin: number): Rectangle {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function pathOf({ x, y, width, height }: Rectangle): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** What an unturned pen's canvas holds, which for a backdrop is all that is in view. */
export function seenBy({ context }: Pen): Rectangle {
  const { a: scale, e: left, f: top } = context.getTransform();
  const { width, height } = context.canvas;
  return { x: -left / scale, y: -top / scale, width: width / scale, height: height / scale };
}

/** Fills from side to side, between two heights or out to the edges. */
export function band(pen: Pen, ink: Ink, top?: number, bottom?: number): void {
  const { x, y, width, height } = seenBy(pen);
  const from = top ?? y;
  pen.box(ink, x, from, width, Math.max(0, (bottom ?? y + height) - from));
}

/** Repeats a drawing at every `step` from side to side. */
export function across(pen: Pen, step: number, draw: (x: number, index: number) => void): void {
  const { x, width } = seenBy(pen);
  for (let index = Math.floor(x / step) - 1; index * step < x + width + step; index++)
    draw(index * step, index);
}

/** Draws a thing where its target is. In hand, it rises into a warm light. `moving` is drawn over it. */
export function drawThing(easel: Easel, name: SpotName, draw: Drawing, moving?: Drawing): void {
  const { pen } = easel;
  const spot = SPOTS[name];
  const box = boundsOf(outlineAt(spot));
  const lift = easel.lift(name);
  pen.glow(
    AMBER.pale,
    box.x + box.width / 2,
    box.y + box.height / 2,
    Math.max(box.width, box.height),
    lift * 0.9,
  );
  pen.at({ x: 0, y: -LIFT * lift }, () => {
    easel.still(name, around(box, MARGIN), (baking) => baking.at(spot, () => draw(baking)));
    if (moving) pen.at(spot, () => moving(pen));
  });
}

export function repeat(count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) draw(index);
}

export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[wrap(Math.floor(index), items.length)] as Item;
}
