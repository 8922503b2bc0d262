// Draws the parts of what carries a profile, and keeps those that are dear to make.
import type { Rectangle, Size } from '@pocket-arcade/core';
import { SCENE, type Garden } from '@pocket-arcade/core/zen-garden';
import {
  createContext,
  drawSprite,
  exhibitsOf,
  paintPrint,
  paintWords,
  releaseContext,
  type Context,
  type Exhibits,
  type Layout,
  type Palette,
  type Sprite,
  type Surface,
} from '@pocket-arcade/stage';
import { daylight } from '../art/daylight.ts';
import { STONE } from '../palette.ts';
import { createPane } from './pane.ts';

const PRINT_PIXELS = 384;
const LEAST_PIXELS = 12;
/** More than are ever in one picture. */
const MOST_BAKED = 24;

export interface Workshop extends Exhibits {
  /** Call it before each picture. */
  clear(): void;
  wood(context: Context, palette: Palette, make: (size: Size) => Sprite, box: Rectangle): void;
  /** `key` names what `paint` draws, from the top left corner of the box. */
  baked(context: Context, key: string, box: Rectangle, paint: (onto: Context) => void): void;
  words(context: Context, text: string, ink: string, size: number, box: Rectangle): void;
  /** `standIn` draws what takes the place of a missing picture, and of a foreign one in a saved picture. */
  picture(context: Context, src: string | undefined, box: Rectangle, standIn: () => void): void;
  dispose(): void;
}

export function createWorkshop(surface: Surface<Garden>, layout: Layout): Workshop {
  const exhibits = exhibitsOf(surface, SCENE, PRINT_PIXELS);
  const pane = createPane(surface.element, layout);
  const least = (LEAST_PIXELS * layout.density) / layout.scale;
  const sprites = new Map<Rectangle, Sprite>();
  /** From the longest unused to the latest. */
  const bakes = new Map<string, Context>();

  const baked: Workshop['baked'] = (context, name, { x, y, width, height }, paint) => {
    const key = `${width} ${height} ${name}`;
    let bake = bakes.get(key);
    if (!bake) {
      bake = createContext(Math.ceil(width * layout.scale), Math.ceil(height * layout.scale));
      bake.scale(layout.scale, layout.scale);
      paint(bake);
    }
    bakes.delete(key);
    bakes.set(key, bake);
    for (const [old, each] of bakes) {
      if (bakes.size <= MOST_BAKED) break;
      releaseContext(each);
      bakes.delete(old);
    }
    context.drawImage(bake.canvas, x, y, bake.canvas.width / layout.scale, bake.canvas.height / layout.scale);
  };

  return {
    ...exhibits,
    baked,
    clear: () => pane.clear(),
    wood(context, palette, make, box) {
      const sprite = sprites.get(box) ?? make(box);
      sprites.set(box, sprite);
      drawSprite(context, sprite, palette, box.x, box.y);
    },
    words: (context, text, ink, size, box) =>
      baked(context, ink + text, box, (onto) => {
        onto.fillStyle = daylight()[ink] ?? '';
        paintWords(
          onto,
          text,
          { ...box, x: 0, y: 0 },
          { font: surface.theme.font, weight: 400, size, least },
        );
      }),
    picture(context, src, box, standIn) {
      const print = exhibits.print(src);
      if (!print || print.isForeign) standIn();
      if (!print) return;
      context.save();
      context.imageSmoothingEnabled = true;
      // Neither a black logo nor a white one is lost on this.
      context.fillStyle = daylight()[STONE.light] ?? '';
      if (print.isForeign) pane.show(context, print, box);
      else {
        context.fillRect(box.x, box.y, box.width, box.height);
        paintPrint(context, print, box);
      }
      context.restore();
    },
    dispose() {
      pane.dispose();
      for (const bake of bakes.values()) releaseContext(bake);
    },
  };
}
