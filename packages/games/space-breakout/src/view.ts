import { lerp } from '@pocket-arcade/core';
import { FIELD, LAYERS, zoneAt, type Breakout, type State } from '@pocket-arcade/core/space-breakout';
import { canvasView, createPen, type Painter, type Pen, type Surface, type View } from '@pocket-arcade/stage';
import { BEYOND, STRIP_HEIGHT, paintBorder, raised } from './art/paper.ts';
import { cyclingColour } from './palette.ts';
import { createCast } from './scene/cast.ts';
import { createEffects } from './scene/effects.ts';
import { paintPostcard } from './scene/postcard.ts';
import { paintPoster } from './scene/poster.ts';
import { paintScenery, type Lookout } from './scene/scenery.ts';

/** A still picture of a layer is taken at this multiple of its lowest altitude. */
const STILL_ALTITUDE = 1.35;
const UNDER_BORDER = 4;

/**
 * The sky stops under the border, or it would show as a hairline round it. It stops at whole pixels, as a clip
 * with soft edges slows all that is drawn in it.
 */
function windowOf({ context }: Pen): string {
  const { a: scale, e: left, f: top } = context.getTransform();
  const snap = (length: number, origin: number): number =>
    (Math.round(length * scale + origin) - origin) / scale;
  const [x, y] = [snap(UNDER_BORDER, left), snap(UNDER_BORDER, top)];
  return `M${x} ${y}H${snap(FIELD.width - UNDER_BORDER, left)}V${snap(FIELD.height, top)}H${x}Z`;
}

function createPainter(surface: Surface<Breakout>, first: State): Painter<Breakout> {
  const effects = createEffects(surface);
  const cast = createCast(surface, effects, first);
  const altitude = { before: first.altitude, now: first.altitude };
  let ticks = 0;

  function still(time: number): Lookout {
    return { altitude: LAYERS[zoneAt(altitude.now)].altitude * STILL_ALTITUDE, speed: 0, time };
  }

  function paintField(pen: Pen, state: State, blend: number, colour: string): void {
    const time = ticks + blend;
    const climbing = { altitude: lerp(altitude.before, altitude.now, blend), speed: cast.speed(), time };
    const lookout = surface.reducedMotion ? still(0) : climbing;
    paintScenery(pen, { ...lookout, beyond: surface.isBackdrop() ? BEYOND : 0 });
    raised(pen, 2, () => pen.at(effects.shake(), () => cast.paint(pen, state, blend, time, colour)));
  }

  function paintSheet(pen: Pen, state: State, blend: number, colour: string): void {
    pen.within(windowOf(pen), () => paintField(pen, state, blend, colour));
    paintBorder(pen, FIELD.width, FIELD.height, colour);
  }

  return {
    event: (event) => effects.event(event, cyclingColour(ticks)),

    tick(state) {
      ticks += 1;
      altitude.before = altitude.now;
      altitude.now = state.altitude;
      cast.tick(state);
      effects.tick();
    },

    paint(context, state, blend) {
      const pen = createPen(context);
      const colour = cyclingColour(ticks);
      const time = surface.reducedMotion ? 0 : ticks + blend;
      if (surface.isBackdrop()) paintField(pen, state, blend, colour);
      else if (surface.showsCover()) paintPoster(pen, time, colour);
      else if (surface.phase() === 'ended') paintPostcard(pen, still(time), colour);
      else pen.at({ x: 0, y: STRIP_HEIGHT }, () => paintSheet(pen, state, blend, colour));
    },
  };
}

export const view: View<Breakout> = canvasView(createPainter);
