import type { Rectangle, Work } from '@pocket-arcade/core';
import type { Breakout } from '@pocket-arcade/core/space-breakout';
import {
  bakeLater,
  exhibitsOf,
  initialsOf,
  paintPrint,
  type Baked,
  type Drawing,
  type Layout,
  type Owner,
  type Pen,
  type Surface,
} from '@pocket-arcade/stage';
import { SHEET } from '../art/paper.ts';
import { LAGOON, MUSTARD, NAVY } from '../palette.ts';
import { paintCover } from './cover.ts';
import { paintSign } from './sign.ts';

const PRINT_PIXELS = 560;
/** A picture this many times as tall as it is wide is taken for a whole page, and shows its top. */
const PAGE_SHAPE = 2.5;
const LEAST_CSS_PIXELS = 12;
const LEAST_UNITS = 14;
/** What has not been drawn for this many frames gives its memory back. */
const IDLE_FRAMES = 20;

/** Draws an owner's words and pictures wherever the pen is, and keeps only those that are in view. */
export interface Studio {
  surface: Surface<Breakout>;
  owner: Owner;
  words(pen: Pen, ink: string, text: string, box: Rectangle, size: number): void;
  picture(pen: Pen, work: Work, box: Rectangle): void;
  /** The portrait or, without one, the initials. */
  likeness(pen: Pen, box: Rectangle): void;
  /** Makes a box open a work's card, or the list, when it is pressed at rest. */
  spot(pen: Pen, work: Work | undefined, box: Rectangle): void;
  release(): void;
}

function scaleOf({ context }: Pen): number {
  const { a, b } = context.getTransform();
  return Math.hypot(a, b);
}

export function createStudio(surface: Surface<Breakout>, owner: Owner, layout: Layout): Studio {
  const exhibits = exhibitsOf(surface, SHEET, PRINT_PIXELS);
  const kept = new Map<string, { baked: Baked; drawnAt: number }>();

  function forget(before: number): void {
    for (const [key, { baked, drawnAt }] of kept) {
      if (drawnAt >= before) continue;
      baked.release();
      kept.delete(key);
    }
  }

  function keep(pen: Pen, name: string, box: Rectangle, paint: Drawing): void {
    const key = `${name} ${box.x} ${box.y} ${box.width}`;
    const baked = kept.get(key)?.baked ?? bakeLater(box, scaleOf(pen), paint);
    kept.set(key, { baked, drawnAt: surface.frames() });
    forget(surface.frames() - IDLE_FRAMES);
    baked(pen.context);
  }

  const words: Studio['words'] = (pen, ink, text, box, size) => {
    const least = Math.max(LEAST_UNITS, (LEAST_CSS_PIXELS * layout.density) / scaleOf(pen));
    keep(pen, ink + text, box, (sheet) =>
      paintSign(sheet, ink, text, box, { font: surface.theme.font, size, least }),
    );
  };

  return {
    surface,
    owner,
    words,

    picture(pen, work, box) {
      const print = exhibits.print(work.picture);
      if (print) {
        // Neither a black logo nor a white one is lost on this mat.
        pen.box(LAGOON, box.x, box.y, box.width, box.height);
        const { canvas } = print;
        if (canvas.height < PAGE_SHAPE * canvas.width) return paintPrint(pen.context, print, box);
        const shown = (canvas.width * box.height) / box.width;
        return pen.context.drawImage(canvas, 0, 0, canvas.width, shown, box.x, box.y, box.width, box.height);
      }
      keep(pen, work.title, box, (sheet) =>
        sheet.at(box, () => paintCover(sheet.context, work, box, surface.theme)),
      );
    },

    likeness(pen, box) {
      const { x, y, width, height } = box;
      const print = exhibits.print(owner.portrait);
      pen.box(print ? LAGOON : MUSTARD, x, y, width, height);
      if (print) return paintPrint(pen.context, print, box);
      words(
        pen,
        NAVY,
        initialsOf(owner.name),
        { x: x + 0.1 * width, y: y + 0.22 * height, width: 0.8 * width, height: 0.56 * height },
        0.42 * height,
      );
    },

    spot(pen, work, box) {
      const { scale, visible } = layout;
      const middle = pen.context
        .getTransform()
        .transformPoint({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
      const zoom = scaleOf(pen) / scale;
      const [width, height] = [zoom * box.width, zoom * box.height];
      const [x, y] = [visible.x + middle.x / scale - width / 2, visible.y + middle.y / scale - height / 2];
      exhibits.spot(work, { x, y, width, height });
    },

    release: () => forget(Infinity),
  };
}
