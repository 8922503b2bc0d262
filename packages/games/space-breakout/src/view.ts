import { lerp } from '@pocket-arcade/core';
import { FIELD, LAYERS, zoneAt, type Breakout, type State } from '@pocket-arcade/core/space-breakout';
import { canvasView, createPen, type Painter, type Pen, type Surface, type View } from '@pocket-arcade/stage';
import { STRIP_HEIGHT, paintBorder, raised } from './art/paper.ts';
import { cyclingColour } from './palette.ts';
import { createCast } from './scene/cast.ts';
import { createEffects } from './scene/effects.ts';
import { paintPostcard } from './scene/postcard.ts';
import { paintPoster } from './scene/poster.ts';
import { paintScenery, type Lookout } from './scene/scenery.ts';

/** A still picture of a layer is taken at this multiple of its lowest altitude. */
const STILL_ALTITUDE = 1.35;
/** The sky stops under the border, or it would show as a hairline round it. */
const WINDOW = `M4 4H${FIELD.width - 4}V${FIELD.height}H4`;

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
    pen.within(WINDOW, () => {
      paintScenery(pen, surface.reducedMotion ? still(0) : climbing);
      raised(pen, 2, () => pen.at(effects.shake(), () => cast.paint(pen, state, blend, time, colour)));
    });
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
      if (surface.showsCover()) paintPoster(pen, time, colour);
      else if (surface.phase() === 'ended') paintPostcard(pen, still(time), colour);
      else pen.at({ x: 0, y: STRIP_HEIGHT }, () => paintField(pen, state, blend, colour));
    },
  };
}

export const view: View<Breakout> = canvasView(createPainter);
