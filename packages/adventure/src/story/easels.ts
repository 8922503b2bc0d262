// Shows a work's picture on the thing that has it.
import { boundsOf, type Point, type Rectangle, type Types, type Work } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/adventure';
import { inkAt, paintPrint, type Context, type Sprite, type Surface } from '@pocket-arcade/stage';
import { shaded } from '../art/sprites.ts';
import { INK, PAPER } from '../palette.ts';
import type { SceneLayer } from '../scene/layer.ts';
import type { Lens } from '../scene/lens.ts';
import { createPanes, type Panes } from '../scene/panes.ts';
import { unaskedSiteOf } from './addresses.ts';
import { EASEL_CANVAS } from './art/fittings.ts';
import { paintSketch } from './art/sketches.ts';
import type { Posed } from './looks.ts';

/** The colour of the pixels of a drawing on which its thing's work is shown. It is clear where there is none. */
const CANVAS_COLOUR = '#ff00ff00';

interface Canvas {
  /** From the top left of the thing's picture. */
  box: Rectangle;
  stencil?: Sprite;
}

const canvases = new WeakMap<Sprite, Canvas | null>();

function findCanvas({ sprite, palette }: Posed, look: string): Canvas | null {
  const isCanvas = (ink: string): boolean => palette[ink] === CANVAS_COLOUR;
  const dots = sprite.inks.flatMap((ink, index) =>
    isCanvas(ink) ? { x: index % sprite.width, y: Math.floor(index / sprite.width) } : [],
  );
  if (dots.length === 0) return look === 'easel' ? { box: EASEL_CANVAS } : null;
  const { x, y, width, height } = boundsOf(dots);
  const box = { x, y, width: width + 1, height: height + 1 };
  const stencil = shaded(
    box.width,
    box.height,
    (across, down) => isCanvas(inkAt(sprite, x + across, y + down)) && INK.white,
  );
  return { box, stencil };
}

export interface Easels extends Required<Pick<SceneLayer, 'release'>> {
  /** Call it once the thing is drawn, with the top left of its picture. */
  show(dots: Context, state: State, thing: Posed & { look: string }, corner: Point, work: Work): void;
  glaze: Panes['glaze'];
}

export function createEasels<T extends Types>(surface: Surface<T>, lens: Lens): Easels {
  const { exhibits, bakedOnce, placed, open, glaze, release } = createPanes(surface, lens);
  return {
    glaze,
    release,
    show(dots, state, thing, corner, work) {
      if (!canvases.has(thing.sprite)) canvases.set(thing.sprite, findCanvas(thing, thing.look));
      const canvas = canvases.get(thing.sprite);
      if (!canvas) return;
      const box = { ...canvas.box, x: corner.x + canvas.box.x, y: corner.y + canvas.box.y };
      const place = placed(dots, box);
      if (!place) return;
      const loaded = unaskedSiteOf(work.picture, surface.owner(), state)
        ? null
        : exhibits.print(work.picture);
      // A picture from another origin would keep the cover from being read.
      const print = loaded?.isForeign && surface.showsCover() ? null : loaded;
      const whole = { ...box, x: 0, y: 0 };
      const baked = bakedOnce(print ? `print ${work.picture}` : `sketch ${work.title}`, whole, (context) => {
        context.fillStyle = PAPER.mat;
        context.fillRect(0, 0, box.width, box.height);
        if (print) paintPrint(context, print, whole);
        else paintSketch(context, work, whole, surface.isBackdrop() ? undefined : surface.theme);
      });
      baked.prepare();
      open(dots, box, place, baked, canvas.stencil);
    },
  };
}
