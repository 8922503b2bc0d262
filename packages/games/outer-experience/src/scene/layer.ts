// The flat layer over the scene. A host's pictures are drawn only here, so WebGL never meets one from another origin.
import { clamp, radians, type Point, type Rectangle } from '@pocket-arcade/core';
import {
  BODIES,
  SCENE,
  VIEWPOINTS,
  axesOf,
  bodyOf,
  dot,
  sightings,
  type Outer,
  type Place,
} from '@pocket-arcade/core/outer-experience';
import {
  createContext,
  createPen,
  releaseContext,
  type Layout,
  type Pen,
  type Surface,
} from '@pocket-arcade/stage';
import { GLOBE } from '../art/globe.ts';
import { SURVEYS } from '../art/surveys/index.ts';
import type { Viewing } from '../art/surveys/survey.ts';
import { ARRIVAL } from './framing.ts';
import { logbookOf, type Call } from '../screens/logbook.ts';
import type { Fleet } from '../owner/fleet.ts';
import { THEME } from '../palette.ts';
import { owned } from '../parts.ts';
import type { Shot } from './shot.ts';

/** The layer has no more pixels than this to a CSS pixel. */
const DENSEST = 2;
/** Where a note ends, from the middle of its world, and the CSS pixels that it leaves for the record's button. */
const NOTE = { x: 226, y: -196, clearPixels: 88 };
/** The moment at which surveys stand under reduced motion. */
const STILL_SECONDS = 2;

/** A place that is being called at, as it is seen. */
export interface Berth extends Call, Point {
  radius: number;
  /** Its size as a share of its size from the viewpoint. */
  nearness: number;
}

export interface Layer {
  /** Gives what it has covered, in the scene's units. */
  draw(shot: Shot, layout: Layout): Rectangle[];
  /** Fetches the picture that a probe is about to show. */
  foresee(): void;
  clear(): void;
}

function berthOf(call: Call, { ship, seconds }: Shot): Berth[] {
  const seen = sightings(ship, seconds).find(({ id }) => id === bodyOf(call.place));
  const usual = SCENE.focalLength / Math.sqrt(VIEWPOINTS[call.place].distance ** 2 - 1);
  return seen ? [{ ...seen, ...call, nearness: seen.radius / usual }] : [];
}

function projector(place: Place, { ship }: Shot): Viewing['project'] {
  const { ahead, right, up } = axesOf(ship);
  const tilt = radians(BODIES[bodyOf(place)].tiltDegrees);
  return (angle, out, along = 0) => {
    const across = out * Math.sin(angle);
    const point = {
      x: across * Math.cos(tilt) - along * Math.sin(tilt),
      y: across * Math.sin(tilt) + along * Math.cos(tilt),
      z: out * Math.cos(angle),
    };
    const [x, y] = [dot(point, right), -dot(point, up)];
    return { x, y, isHidden: dot(point, ahead) > 0 && Math.hypot(x, y) < GLOBE };
  };
}

export function createLayer(surface: Surface<Outer>, signal: AbortSignal): Layer {
  let pen: Pen | undefined;
  let fleet: Fleet | undefined;
  let isBlank = true;
  signal.addEventListener('abort', () => {
    fleet?.release();
    if (pen) releaseContext(pen.context);
  });

  function clear(): void {
    if (!isBlank && pen) pen.context.canvas.width += 0;
    isBlank = true;
  }

  function prepare({ width, height, scale, density, visible }: Layout): Pen {
    pen ??= createPen(createContext(1, 1));
    const { context } = pen;
    const share = Math.min(1, DENSEST / density);
    context.canvas.className = 'flat';
    if (!context.canvas.parentNode) surface.element.querySelector('canvas')?.after(context.canvas);
    Object.assign(context.canvas, { width: Math.round(width * share), height: Math.round(height * share) });
    context.scale(scale * share, scale * share);
    context.translate(-visible.x, -visible.y);
    isBlank = false;
    return pen;
  }

  function paintNote(onto: Pen, berth: Berth, subject: Point, layout: Layout): Rectangle {
    const { context } = onto;
    const pixel = layout.density / layout.scale;
    const size = Math.max(13 * pixel, 12);
    const text = surface.t(`${berth.place}Note`);
    const { visible, tall } = layout;
    const room = visible.x + visible.width - NOTE.clearPixels * pixel - ARRIVAL.x;
    const right = berth.x + (tall ? NOTE.x : Math.min(NOTE.x, room));
    const y = berth.y + NOTE.y;
    context.font = `500 ${size}px ${surface.theme.font}`;
    context.textAlign = 'right';
    const { width } = context.measureText(text);
    const rule = y + 0.45 * size;
    const leader = `M${clamp(subject.x, right - width, right)} ${rule}L${subject.x} ${subject.y}`;
    onto.faint(0.75, () =>
      onto.box(
        THEME.background,
        right - width - size / 2,
        y - 1.1 * size,
        width + size,
        1.55 * size,
        size / 3,
      ),
    );
    onto.line(THEME.accent, pixel, `M${right} ${rule}h${-width}${subject.y > rule ? leader : ''}`);
    context.fillStyle = THEME.ink;
    context.fillText(text, right, y);
    return { x: right - width, y: y - size, width, height: 1.5 * size };
  }

  function paintSurvey(onto: Pen, berth: Berth, shot: Shot, layout: Layout): Rectangle {
    const { place, x, y } = berth;
    const scale = berth.radius / GLOBE;
    const seconds = surface.reducedMotion ? STILL_SECONDS : shot.seconds;
    let subject = { x: 0, y: 0 };
    onto.at({ x, y, scale }, () => {
      subject = SURVEYS[place]({ pen: onto, seconds, project: projector(place, shot) });
    });
    return paintNote(onto, berth, { x: x + scale * subject.x, y: y + scale * subject.y }, layout);
  }

  return {
    clear,
    foresee() {
      const owner = surface.owner();
      if (!owner || surface.isBackdrop()) return;
      fleet ??= owned.get()?.createFleet(surface);
      fleet?.foresee(owner, logbookOf(surface).read().calls[0]?.number ?? 0);
    },
    draw(shot, layout) {
      const berths = logbookOf(surface)
        .read()
        .calls.flatMap((call) => berthOf(call, shot));
      const covered: Rectangle[] = [];
      if (berths.length === 0) {
        clear();
        return covered;
      }
      const onto = prepare(layout);
      const [latest] = logbookOf(surface).read().calls;
      for (const berth of berths) {
        const strength = berth.place === latest?.place ? 3 - 8 * Math.abs(Math.log(berth.nearness)) : 0;
        onto.faint(strength, () => covered.push(paintSurvey(onto, berth, shot, layout)));
      }
      const owner = surface.owner();
      if (owner && fleet) covered.push(...fleet.paint(onto, owner, berths, layout, shot.seconds));
      return covered;
    },
  };
}
