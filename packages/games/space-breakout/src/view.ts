import { lerp } from '@pocket-arcade/core';
import { FIELD, LAYERS, zoneAt, type Breakout, type State } from '@pocket-arcade/core/space-breakout';
import { canvasView, createPen, type Painter, type Pen, type Surface, type View } from '@pocket-arcade/stage';
import { paintDashboard } from './art/dashboard.ts';
import { BEYOND, paintBorder, raised } from './art/paper.ts';
import type { Gallery } from './owner/gallery.ts';
import { NAVY, cyclingColour } from './palette.ts';
import { owned, played } from './parts.ts';
import { createCast } from './scene/cast.ts';
import { createEffects } from './scene/effects.ts';
import { TALL, frameOf, type Frame } from './scene/frame.ts';
import { paintPoster } from './scene/poster.ts';
import { paintScenery, type Lookout } from './scene/scenery.ts';

/** A still picture of a layer is taken at this multiple of its lowest altitude. */
const STILL_ALTITUDE = 1.35;
const UNDER_BORDER = 4;
/** How strongly the sky shows outside the walls. */
const OUTSIDE = 0.4;

/**
 * The field's opening, and `beyond` it on each side. It stops under the border, or it would show as a hairline
 * round it. It stops at whole pixels, as a clip with soft edges slows all that is drawn in it.
 */
function windowOf({ context }: Pen, height: number, beyond: number): string {
  const { a: scale, e: left, f: top } = context.getTransform();
  const snap = (length: number, origin: number): number =>
    (Math.round(length * scale + origin) - origin) / scale;
  const [x, y] = [snap(UNDER_BORDER - beyond, left), snap(UNDER_BORDER, top)];
  return `M${x} ${y}H${snap(FIELD.width - UNDER_BORDER + beyond, left)}V${snap(height, top)}H${x}Z`;
}

function createPainter(surface: Surface<Breakout>, first: State): Painter<Breakout> {
  const effects = createEffects(surface);
  const cast = createCast(surface, effects, first);
  const altitude = { before: first.altitude, now: first.altitude };
  let frame: Frame = frameOf({ visible: TALL, tall: false });
  let gallery: Gallery | undefined;
  let ticks = 0;

  function still(time: number): Lookout {
    return { altitude: LAYERS[zoneAt(altitude.now)].altitude * STILL_ALTITUDE, speed: 0, time };
  }

  function paintSky(pen: Pen, blend: number, beyond: number): void {
    const { stretch } = frame;
    const time = ticks + blend;
    const climbing = { altitude: lerp(altitude.before, altitude.now, blend), speed: cast.speed(), time };
    const lookout = surface.reducedMotion ? still(0) : climbing;
    pen.at({ x: ((1 - stretch) * FIELD.width) / 2, y: 0, scale: stretch }, () =>
      paintScenery(pen, { ...lookout, beyond, breadth: 1 / stretch }),
    );
  }

  function paintCast(pen: Pen, state: State, blend: number, colour: string): void {
    raised(pen, 2, () =>
      pen.at(effects.shake(), () => cast.paint(pen, frame, state, blend, ticks + blend, colour)),
    );
  }

  function paintSheet(pen: Pen, state: State, blend: number, colour: string): void {
    const { height, visible, tall, top } = frame;
    const beyond = visible.x < -1 ? BEYOND : 0;
    pen.box(NAVY, visible.x, UNDER_BORDER, visible.width, visible.height);
    pen.within(windowOf(pen, height, beyond), () => {
      paintSky(pen, blend, beyond);
      pen.faint(1 - OUTSIDE, () => {
        for (const x of [-beyond, FIELD.width]) pen.box(NAVY, x, 0, beyond, height);
      });
    });
    pen.within(windowOf(pen, height, 0), () => {
      gallery?.paintParade(pen, frame, blend);
      paintCast(pen, state, blend, colour);
    });
    paintBorder(pen, FIELD.width, height, colour);
    if (!tall) return;
    pen.at({ x: 0, y: height }, () => {
      paintDashboard(pen, visible.y + visible.height - top - height, cast.craftX(blend));
      gallery?.paintNameplate(pen);
    });
  }

  return {
    resize(layout) {
      frame = frameOf(layout);
      gallery?.release();
      const owner = surface.isBackdrop() ? null : surface.owner();
      gallery = owner ? owned.get()?.createGallery(surface, owner, layout) : undefined;
    },

    event: (event) => effects.event(event, cyclingColour(ticks)),

    tick(state) {
      ticks += 1;
      altitude.before = altitude.now;
      altitude.now = state.altitude;
      cast.tick(state);
      effects.tick();
      gallery?.tick(state, frame);
    },

    paint(context, state, blend) {
      const pen = createPen(context);
      const colour = cyclingColour(ticks);
      const time = surface.reducedMotion ? 0 : ticks + blend;
      const ending = surface.phase() === 'ended' && played.get();
      if (surface.isBackdrop()) {
        paintSky(pen, blend, BEYOND);
        paintCast(pen, state, blend, colour);
      } else if (surface.showsCover()) paintPoster(pen, frame, time, colour, gallery);
      else if (ending) ending.paintPostcard(pen, frame, { ...still(time), sunlit: true }, colour, gallery);
      else pen.at({ x: 0, y: frame.top }, () => paintSheet(pen, state, blend, colour));
    },

    dispose: () => gallery?.release(),
  };
}

export const view: View<Breakout> = canvasView(createPainter);
