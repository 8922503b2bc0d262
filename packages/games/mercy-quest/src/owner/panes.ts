// The owner's pictures and words, as they are seen through the dots.
import { LETTERING, PAPER, createPanes, type Lens, type Panes } from '@pocket-arcade/adventure';
import type { Rectangle, Work } from '@pocket-arcade/core';
import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import {
  createContext,
  paintPrint,
  paintWords,
  releaseContext,
  type Baked,
  type Context,
  type Layout,
  type Owner,
  type Surface,
} from '@pocket-arcade/stage';
import { paintCover, paintMonogram } from './cover.ts';

const LEAST_WORDS_PIXELS = 12;

export interface OwnersPanes extends Pick<Panes, 'glaze' | 'release'> {
  /** A work's picture or, for none, the owner's. */
  picture(dots: Context, box: Rectangle, work?: Work): void;
  words(dots: Context, box: Rectangle, text: string, size: number): void;
  /** How many dots high words must be, to be read. */
  leastSize: number;
}

export function createOwnersPanes(
  surface: Surface<Mercy>,
  owner: Owner,
  layout: Layout,
  lens: Lens,
): OwnersPanes {
  const { exhibits, bakedOnce, placed, open, glaze, release } = createPanes(surface, lens);
  const { visible, scale } = lens;
  const leastSize = (LEAST_WORDS_PIXELS * lens.density) / scale;
  let pinned: Context | undefined;

  /** A picture from another origin gets a canvas of its own on the cover, so that the cover's can still be read. */
  function pin({ x, y, width, height }: Rectangle, baked: Baked): Context {
    const context = createContext(Math.ceil(width * scale), Math.ceil(height * scale));
    context.scale(scale, scale);
    baked(context);
    Object.assign(context.canvas.style, {
      left: `${(100 * (x - visible.x)) / visible.width}%`,
      top: `${(100 * (y - visible.y)) / visible.height}%`,
      width: `${(100 * width) / visible.width}%`,
      height: `${(100 * height) / visible.height}%`,
    });
    surface.element.append(context.canvas);
    return context;
  }

  function spot(work: Work | undefined, { x, y, width, height }: Rectangle): void {
    const units = scale / layout.scale;
    const area = {
      x: layout.visible.x + (x - visible.x) * units,
      y: layout.visible.y + (y - visible.y) * units,
      width: width * units,
      height: height * units,
    };
    // A thumb may begin a walk anywhere, so in play only a mouse opens a card.
    exhibits.spot(work, area, surface.phase() === 'playing' && surface.device() === 'keys');
  }

  return {
    leastSize,
    glaze,

    picture(dots, box, work) {
      const place = placed(dots, box);
      if (!place) return;
      const src = work ? work.picture : owner.portrait;
      const print = exhibits.print(src);
      const size = { width: box.width, height: box.height };
      const baked = bakedOnce(print ? `print ${src}` : `arms ${work?.title}`, size, (context) => {
        context.fillStyle = PAPER.mat;
        context.fillRect(0, 0, size.width, size.height);
        if (print) paintPrint(context, print, { x: 0, y: 0, ...size });
        else if (work) paintCover(context, work, size, surface.theme);
        else paintMonogram(context, owner.name, size, surface.theme);
      });
      baked.prepare();
      if (print?.isForeign && surface.showsCover()) pinned ??= pin(place, baked);
      else open(dots, box, place, baked);
      // The deck may lie over it.
      if (place.y + place.height / 2 < lens.frame.height) spot(work, place);
    },

    words(dots, box, text, size) {
      const place = placed(dots, box);
      if (!place) return;
      const baked = bakedOnce(`words ${text}`, box, (context) => {
        context.fillStyle = LETTERING.light;
        context.fillRect(0, 0, box.width, box.height);
        context.fillStyle = PAPER.ink;
        const setting = { font: surface.theme.font, weight: 400, size, least: leastSize };
        paintWords(context, text, { ...box, x: 0, y: -0.2 }, setting);
      });
      open(dots, box, place, baked);
    },

    release() {
      release();
      pinned?.canvas.remove();
      if (pinned) releaseContext(pinned);
    },
  };
}
