// Ways of making sprites. Nothing is made until it is first drawn.
import {
  CLEAR,
  blankSprite,
  fillSprite,
  inkAt,
  makeInSlice,
  outlined,
  readSprite,
  stampSprite,
  type Sprite,
} from '@pocket-arcade/stage';
import { INK } from '../palette.ts';

export type Ink = string | false | undefined;

/** Makes each sprite once, so that its pictures are kept too. */
export function remembered<Keys extends (string | number | boolean)[]>(
  make: (...keys: Keys) => Sprite,
): (...keys: Keys) => Sprite {
  const known = new Map<string, Sprite>();
  return (...keys) => {
    const name = keys.join();
    const sprite = known.get(name) ?? makeInSlice(() => make(...keys));
    known.set(name, sprite);
    return sprite;
  };
}

export function shaded(width: number, height: number, choose: (x: number, y: number) => Ink): Sprite {
  const sprite = blankSprite(width, height);
  fillSprite(sprite, [0, 0, width, height], choose);
  return sprite;
}

/** Reads the left half of a grid, and mirrors it. */
export function symmetric(grid: string): Sprite {
  const half = readSprite(grid);
  return shaded(2 * half.width, half.height, (x, y) => inkAt(half, Math.min(x, 2 * half.width - 1 - x), y));
}

/** Each key is an ink, and its value is the one to put in its place. */
export type Swaps = Readonly<Record<string, string>>;

export function reinked(sprite: Sprite, swaps: Swaps = {}): Sprite {
  return { ...sprite, inks: sprite.inks.map((ink) => swaps[ink] ?? ink) };
}

export type Layer = readonly [picture: Sprite | string, x: number, y: number];

export function layered(width: number, height: number, ...layers: (Layer | false)[]): Sprite {
  const sprite = blankSprite(width, height);
  for (const layer of layers) {
    if (!layer) continue;
    const [picture, x, y] = layer;
    stampSprite(sprite, typeof picture === 'string' ? readSprite(picture) : picture, x, y);
  }
  return sprite;
}

/** How far out in an ellipse a pixel is: 0 in its middle and 1 at its edge. */
export function outIn(x: number, y: number, width: number, height: number): number {
  return Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
}

export const oval: (width: number, height: number, ink: string) => Sprite = remembered((width, height, ink) =>
  shaded(width, height, (x, y) => outIn(x, y, width, height) < 1 && ink),
);

/** Outlines a thing, and puts a contact shadow under it. */
export function grounded(thing: Sprite, shadowWidth: number = thing.width + 4): Sprite {
  const { width, height } = thing;
  return layered(
    width + 6,
    height + 4,
    [oval(shadowWidth, 6, INK.shadow), (width + 8 - shadowWidth) / 2, height - 2],
    [outlined(thing), 2, 0],
  );
}

/** An outlined figure at twice the size, with its steps rounded off and its outline as fine as before. */
export function doubled(figure: Sprite): Sprite {
  const body = reinked(figure, { [INK.outline]: CLEAR });
  return outlined(
    shaded(2 * body.width - 4, 2 * body.height - 4, (column, row) => {
      const [x, y, across, down] = [1 + (column >> 1), 1 + (row >> 1), column % 2 || -1, row % 2 || -1];
      const [beside, beyond] = [inkAt(body, x + across, y), inkAt(body, x, y + down)];
      const isCorner =
        beside === beyond && beside !== inkAt(body, x - across, y) && beyond !== inkAt(body, x, y - down);
      return isCorner ? beside : inkAt(body, x, y);
    }),
  );
}

/** A grid as it is written. */
export const plain: (grid: string) => Sprite = remembered(readSprite);

/** A grid with an outline. */
export const inked: (grid: string) => Sprite = remembered((grid) => outlined(readSprite(grid)));
