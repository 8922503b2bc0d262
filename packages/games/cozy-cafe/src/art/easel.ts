import { boundsOf, wrap, type Rectangle } from '@pocket-arcade/core';
import { SIZE, SPOTS, outlineAt, type SpotName, type State } from '@pocket-arcade/core/cozy-cafe';
import type { Drawing, Layers, Pen, Translate } from '@pocket-arcade/stage';
import { AMBER } from '../palette.ts';
import type { Text } from '../text.ts';

/** What a scene is painted with, for one frame. */
export interface Easel {
  pen: Pen;
  state: State;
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
  /** Draws something that does not change. It is painted once, and copied after that, by this pen or `onto` another. */
  still: (name: string, area: Rectangle, draw: Layers, onto?: Pen) => void;
  /** A host's picture, or null while it loads or if it cannot. */
  photo: (src: string) => HTMLImageElement | null;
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
