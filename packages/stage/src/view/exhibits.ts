// What a title's `owned` part needs to hang a host's works in its scene.
import type { Rectangle, Size, Types } from '@pocket-arcade/core';
import { createContext, releaseContext, type Context } from './canvas.ts';
import { createPhotos } from './photos.ts';
import { createSpots, type Spot } from './spots.ts';
import type { Surface } from './view.ts';

/** A picture that has not been asked for in this many frames may give its memory back. */
const IDLE_FRAMES = 30;
/** Idle pictures are kept up to this many pixels in all, which is 1 MB. */
const KEPT_PIXELS = 250_000;

/** A host's picture, made small enough to draw in every frame. */
export interface Print {
  canvas: HTMLCanvasElement;
  /** It is from another origin: it can be drawn, but a canvas that shows it cannot be read, saved or used by WebGL. */
  isForeign: boolean;
}

export interface Exhibits {
  /**
   * Fetches a picture when it is first asked for, so ask only for what is about to be seen. It is null until
   * it has loaded, and for good if there is none. Ask in every frame: one that is left alone may be emptied.
   * `pixels` is its longest side, if that is not the usual one.
   */
  print(src: string | undefined, pixels?: number): Print | null;
  /** Gives back at once the memory of pictures that this frame has not asked for. */
  tidy(): void;
  spot: Spot;
}

function isForeign(canvas: HTMLCanvasElement): boolean {
  // An address does not tell, as it may redirect.
  const probe = createContext(1, 1);
  probe.drawImage(canvas, 0, 0);
  try {
    probe.getImageData(0, 0, 1, 1);
    return false;
  } catch {
    return true;
  }
}

function createPrints<T extends Types>(surface: Surface<T>, usual: number): Omit<Exhibits, 'spot'> {
  const photos = createPhotos(() => surface.redraw());
  const prints = new Map<string, Print & { context: Context; askedAt: number }>();
  /** Decoding is dear, so each picture has a task of its own. */
  let printing: ReturnType<typeof setTimeout> | undefined;

  function makeRoom(idleFrames: number): void {
    let kept = 0;
    for (const [src, { canvas, context, askedAt }] of [...prints].toSorted(
      ([, a], [, b]) => b.askedAt - a.askedAt,
    )) {
      kept += canvas.width * canvas.height;
      if (kept <= KEPT_PIXELS || surface.frames() - askedAt < idleFrames) continue;
      releaseContext(context);
      prints.delete(src);
    }
  }

  function make(src: string, image: HTMLImageElement, pixels: number): void {
    const scale = Math.min(1, pixels / Math.max(image.naturalWidth, image.naturalHeight));
    const context = createContext(
      Math.ceil(scale * image.naturalWidth),
      Math.ceil(scale * image.naturalHeight),
    );
    const { canvas } = context;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    prints.set(src, { canvas, context, isForeign: isForeign(canvas), askedAt: surface.frames() });
    makeRoom(IDLE_FRAMES);
    printing = undefined;
    surface.redraw();
  }

  surface.signal.addEventListener('abort', () => {
    clearTimeout(printing);
    photos.dispose();
    for (const { context } of prints.values()) releaseContext(context);
  });
  return {
    print(src = '', pixels = usual) {
      const print = prints.get(src);
      if (print) return Object.assign(print, { askedAt: surface.frames() });
      const image = photos.get(src);
      if (image) printing ??= setTimeout(() => surface.guard(() => make(src, image, pixels)));
      return null;
    },
    tidy: () => makeRoom(1),
  };
}

const made = new WeakMap<object, Exhibits>();

/** A game's exhibits, which outlast its runs. `pixels` is the usual longest side of a print. */
export function exhibitsOf<T extends Types>(surface: Surface<T>, scene: Size, pixels: number): Exhibits {
  const exhibits = made.get(surface) ?? {
    ...createPrints(surface, pixels),
    spot: createSpots(surface, scene),
  };
  made.set(surface, exhibits);
  return exhibits;
}

/** Pictures whose shape differs from their box's by more than this are shown whole, and not cropped. */
const MOST_CROP = 1.6;

/** Draws a picture into a box, over whatever mat is there: cropped to fill it, unless that would lose too much. */
export function paintPrint(context: Context, { canvas }: Print, box: Rectangle): void {
  const scales = [box.width / canvas.width, box.height / canvas.height];
  const [whole, filling] = [Math.min(...scales), Math.max(...scales)];
  const scale = filling / whole > MOST_CROP ? whole : filling;
  const [width, height] = [
    Math.min(box.width, scale * canvas.width),
    Math.min(box.height, scale * canvas.height),
  ];
  const source = [
    (canvas.width - width / scale) / 2,
    (canvas.height - height / scale) / 2,
    width / scale,
    height / scale,
  ] as const;
  context.drawImage(
    canvas,
    ...source,
    box.x + (box.width - width) / 2,
    box.y + (box.height - height) / 2,
    width,
    height,
  );
}
