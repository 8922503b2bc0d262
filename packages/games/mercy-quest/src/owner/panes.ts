// A host's pictures and words are finer than the dots round them. Each is seen through a hole in the dots, so
// whatever is drawn later, such as a creature or its shot, passes in front.
import type { Rectangle, Size, Work } from '@pocket-arcade/core';
import { SCENE, type Mercy } from '@pocket-arcade/core/mercy-quest';
import {
  bake,
  createContext,
  exhibitsOf,
  paintPrint,
  paintWords,
  releaseContext,
  type Baked,
  type Context,
  type Layout,
  type Owner,
  type Surface,
} from '@pocket-arcade/stage';
import { LETTERING, PAPER } from '../palette.ts';
import type { Lens } from '../scene/lens.ts';
import { paintCover, paintMonogram } from './cover.ts';

const PRINT_PIXELS = 320;
const BAKED_KEPT = 16;
const LEAST_WORDS_PIXELS = 12;

export interface Panes {
  /** A work's picture or, for none, the owner's. */
  picture(dots: Context, box: Rectangle, work?: Work): void;
  words(dots: Context, box: Rectangle, text: string, size: number): void;
  /** How many dots high words must be, to be read. */
  leastSize: number;
  /** Fills the holes of this frame. */
  glaze(context: Context, isGrey: boolean): void;
  release(): void;
}

interface Pane extends Rectangle {
  dots: HTMLCanvasElement;
  baked: Baked;
}

export function createPanes(surface: Surface<Mercy>, owner: Owner, layout: Layout, lens: Lens): Panes {
  const exhibits = exhibitsOf(surface, SCENE, PRINT_PIXELS);
  const { visible, scale } = lens;
  const [left, top] = [Math.floor(visible.x), Math.floor(visible.y)];
  const leastSize = (LEAST_WORDS_PIXELS * lens.density) / scale;
  /** With the one that was used last at the end. */
  const kept = new Map<string, Baked>();
  let panes: Pane[] = [];
  let pinned: Context | undefined;

  function bakedOnce(name: string, { width, height }: Size, paint: (context: Context) => void): Baked {
    const key = `${width} ${height} ${name}`;
    const baked = kept.get(key) ?? bake({ x: 0, y: 0, width, height }, scale, paint);
    kept.delete(key);
    kept.set(key, baked);
    const [oldest] = kept;
    if (oldest && kept.size > BAKED_KEPT) {
      kept.delete(oldest[0]);
      oldest[1].release();
    }
    return baked;
  }

  /** Where a box is in the lens, wherever the camera has moved the dots, or null if it is out of view. */
  function placed(dots: Context, box: Rectangle): Rectangle | null {
    const { e, f } = dots.getTransform();
    const [x, y] = [box.x + e, box.y + f];
    const isSeen = x + box.width > 0 && y + box.height > 0 && x < dots.canvas.width && y < dots.canvas.height;
    return isSeen ? { ...box, x: x + left, y: y + top } : null;
  }

  function open(dots: Context, box: Rectangle, place: Rectangle, baked: Baked): void {
    dots.clearRect(box.x, box.y, box.width, box.height);
    panes.push({ ...place, dots: dots.canvas, baked });
  }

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

    glaze(context, isGrey) {
      for (const { x, y, width, height, dots, baked } of panes) {
        context.save();
        context.translate(x, y);
        context.fillStyle = PAPER.ink;
        context.fillRect(-0.5, -0.5, width + 1, height + 1);
        baked(context);
        if (isGrey) {
          context.globalCompositeOperation = 'saturation';
          context.fillStyle = PAPER.mat;
          context.fillRect(-0.5, -0.5, width + 1, height + 1);
          context.globalCompositeOperation = 'source-over';
        }
        context.imageSmoothingEnabled = false;
        const size = [width + 2, height + 2] as const;
        context.drawImage(dots, x - left - 1, y - top - 1, ...size, -1, -1, ...size);
        context.restore();
      }
      panes = [];
    },

    release() {
      for (const baked of kept.values()) baked.release();
      pinned?.canvas.remove();
      if (pinned) releaseContext(pinned);
    },
  };
}
