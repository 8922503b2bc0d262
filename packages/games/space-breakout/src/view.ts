import { distance, lerp, type Point } from '@pocket-arcade/core';
import {
  FIELD,
  LAYERS,
  SPIKE,
  TRAFFIC,
  placeOf,
  zoneAt,
  type Breakout,
  type State,
  type Ufo,
} from '@pocket-arcade/core/space-breakout';
import {
  canvasView,
  colourOf,
  createPen,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { paintBorder, paintSpike } from './art/pieces.ts';
import { PAINT_UFO } from './art/ufos.ts';
import { createEffects } from './effects.ts';
import { cyclingChannels } from './palette.ts';
import { createPlayer } from './player.ts';
import { createSky, type Lookout } from './sky.ts';

/** An X shrinks to nothing over this much of its fall. */
const BURN_UNITS = 16;
/** Under reduced motion each layer is a still picture, taken at this multiple of its lowest altitude. */
const STILL_ALTITUDE = 1.35;
/** The start screen speaks of Xs, so it shows one. */
const POSTER_SPIKE = { x: 640, y: 272, angle: 0.15 };
const FRAME = `M0 0H${FIELD.width}V${FIELD.height}H0`;

/** `lag` is how many ticks the picture is behind the state. */
function paintUfo(pen: Pen, ufo: Ufo, ball: Point, ticks: number, lag: number): void {
  const { kind, heading, hitsLeft, laneY, reelingTicks } = ufo;
  // Each keeps its own time, so that they do not all blink at once.
  const time = ticks + laneY;
  const place = placeOf(ufo, -lag);
  const away = distance(place, ball) || 1;
  const gaze = { x: (heading * (ball.x - place.x)) / away, y: (ball.y - place.y) / away };
  const dive = placeOf(ufo, 6 - lag).y - placeOf(ufo, -6 - lag).y;
  const reeling = (reelingTicks / TRAFFIC.reelingTicks) * Math.sin(reelingTicks / 2);
  const angle = heading * dive * 0.018 + 0.2 * reeling;
  pen.at({ x: place.x, y: place.y + 2 * Math.sin(time / 24), angle, stretch: heading }, () =>
    PAINT_UFO[kind](pen, { time, gaze, hitsLeft }),
  );
}

function createPainter(surface: Surface<Breakout>, first: State): Painter<Breakout> {
  const effects = createEffects(surface);
  const player = createPlayer(surface, effects, first);
  const altitude = { before: first.altitude, now: first.altitude };
  let paintSky = createSky(1);
  let ticks = 0;
  let stillTicks = 0;
  let wasStill = false;

  const hue = (): string => colourOf(cyclingChannels(ticks));

  function lookout(blend: number): Lookout {
    if (surface.reducedMotion) {
      return { altitude: LAYERS[zoneAt(altitude.now)].altitude * STILL_ALTITUDE, speed: 0, time: 0 };
    }
    return {
      altitude: lerp(altitude.before, altitude.now, blend),
      speed: player.speed(),
      time: ticks + blend,
    };
  }

  function paintCast(pen: Pen, state: State, blend: number): void {
    const time = ticks + blend;
    const isPoster = surface.phase() === 'ready' && surface.pilot() !== 'demo';
    const lag = wasStill || isPoster ? 0 : 1 - blend;
    for (const ufo of state.ufos) paintUfo(pen, ufo, player.ballAt(blend), time, lag);
    if (isPoster) pen.at(POSTER_SPIKE, () => paintSpike(pen, time));
    for (const spike of state.spikes) {
      const y = spike.y - (state.lostTicks > 0 ? 0 : lag * SPIKE.fall);
      const scale = Math.min((SPIKE.burnY - y) / BURN_UNITS, 1);
      pen.at({ x: spike.x, y, scale, angle: 0.2 * Math.sin(time / 16) }, () => paintSpike(pen, time));
    }
    effects.paint(pen, blend);
    player.paint(pen, state, blend, hue());
  }

  return {
    resize({ scale }) {
      paintSky = createSky(scale);
    },

    event: (event) => effects.event(event, hue()),

    tick(state) {
      ticks += 1;
      wasStill = stillTicks > 0;
      stillTicks = state.stillTicks;
      altitude.before = altitude.now;
      altitude.now = state.altitude;
      player.tick(state);
      effects.tick();
    },

    paint(context, state, blend) {
      const pen = createPen(context, surface.theme.font);
      pen.within(FRAME, () => {
        paintSky(pen, lookout(blend));
        if (surface.phase() !== 'ended') pen.at(effects.shake(), () => paintCast(pen, state, blend));
        paintBorder(pen, hue(), effects.level('spike'));
      });
    },
  };
}

export const view: View<Breakout> = canvasView(createPainter);
