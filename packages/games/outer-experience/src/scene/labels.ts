import {
  clamp,
  distance,
  distanceToRectangle,
  type Point,
  type Rectangle,
  type Size,
} from '@pocket-arcade/core';
import {
  BODIES,
  BODY_IDS,
  SCENE,
  sightings,
  type Outer,
  type Place,
} from '@pocket-arcade/core/outer-experience';
import { css, type Layout, type Surface } from '@pocket-arcade/stage';
import { drawnRadius } from './enlargement.ts';
import type { Shot } from './shot.ts';

/** A body this large has the caption instead. */
const LARGEST_RADIUS = SCENE.height / 5;
/** The room that a label needs, in CSS pixels. */
const ROOM = { widthALetter: 8, height: 15 };
const GAP_PIXELS = 5;
/** The moons' orbits are seen at a slant, so the way out of one is this much steeper than the way from Jupiter. */
const SLANT = 4;
const ABOVE: Point = { x: 0, y: -1 };
const BELOW: Point = { x: 0, y: 1 };
/** This is apart from styles.ts so that it loads with the scene. */
const LOOK = css`
  position: absolute;
  left: 0;
  top: 0;
  white-space: nowrap;
  color: var(--pa-accent);
  font-size: clamp(13px, 0.7em, 15px);
  line-height: ${ROOM.height}px;
  text-shadow: ${[1, 2, 3, 6].map((blur) => `0 0 ${blur}px var(--pa-background)`).join()};
`;

/** A body as it is seen, in CSS pixels. */
interface Disc extends Point {
  radius: number;
}

export interface Labels {
  /** `except` is the place that the caption names, and `covered` is what the flat layer has drawn. */
  show(shot: Shot, layout: Layout, except: Place | undefined, covered: Rectangle[]): void;
  hide(): void;
}

/** Where the caption, the record's button and the dock lie, in CSS pixels. */
function cockpitOf({ width, height }: Size, tall: boolean): Rectangle[] {
  return [
    { x: 0, y: 0, width: width * (tall ? 1 : 0.38), height: Math.max(height * 0.22, 84) },
    { x: width - 80, y: 0, width: 80, height: 80 },
    { x: 0, y: height - (tall ? 118 : 80), width: tall ? width : 280, height: 118 },
  ];
}

function areApart(one: Rectangle, other: Rectangle): boolean {
  return (
    one.x > other.x + other.width ||
    other.x > one.x + one.width ||
    one.y > other.y + other.height ||
    other.y > one.y + one.height
  );
}

/** The room for a label on one side of a body. */
function beside(body: Disc, side: Point, width: number): Rectangle {
  const reach = (body.radius + GAP_PIXELS) / (Math.hypot(side.x, side.y) || 1);
  const [across, down] = [side.x * reach, side.y * reach];
  return {
    x: body.x + across + ((clamp(across / body.radius, -1, 1) - 1) * width) / 2,
    y: body.y + down + ((clamp(down / GAP_PIXELS, -1, 1) - 1) * ROOM.height) / 2,
    width,
    height: ROOM.height,
  };
}

function createLabel(): HTMLElement {
  const label = Object.assign(document.createElement('span'), { className: 'label', hidden: true });
  label.style.cssText = LOOK;
  return label;
}

/** The names of the worlds, as text over the canvas, which stays crisp at any resolution. */
export function createLabels(surface: Surface<Outer>): Labels {
  const labels = new Map(BODY_IDS.map((id) => [id, createLabel()]));
  /** What each was given, which a page's translator may since have changed. */
  const names = new Map<string, string>();
  /** Where each was put. One that has drifted less than a pixel is left there, so that its letters do not shimmer. */
  const rests = new Map<string, Point>();
  surface.element.append(...labels.values());

  return {
    show({ ship, seconds }, { visible, scale, density, tall }, except, covered) {
      const pixelsAUnit = scale / density;
      const placed = new Map<string, Rectangle>();
      const seen = sightings(ship, seconds).map(({ id, x, y, radius }) => ({
        id,
        named: radius < LARGEST_RADIUS && id !== (except === 'moons' ? 'jupiter' : except),
        x: (x - visible.x) * pixelsAUnit,
        y: (y - visible.y) * pixelsAUnit,
        radius: (radius / BODIES[id].radius) * drawnRadius(id, { ship, seconds }) * pixelsAUnit,
      }));
      const stageWidth = visible.width * pixelsAUnit;
      const taken = [
        ...cockpitOf({ width: stageWidth, height: visible.height * pixelsAUnit }, tall),
        ...covered.map(({ x, y, width, height }) => ({
          x: (x - visible.x) * pixelsAUnit,
          y: (y - visible.y) * pixelsAUnit,
          width: width * pixelsAUnit,
          height: height * pixelsAUnit,
        })),
      ];
      const isFree = (room: Rectangle): boolean =>
        room.x > 0 &&
        room.x < stageWidth - room.width &&
        room.y > 0 &&
        room.y < visible.height * pixelsAUnit - room.height &&
        seen.every((body) => distanceToRectangle(body, room) > body.radius) &&
        [...taken, ...placed.values()].every((other) => areApart(room, other));
      // Nearer bodies choose first. A moon's name goes outside its orbit if it can, clear of its wake.
      for (const body of seen.filter(({ named }) => named)) {
        const parent = seen.find(({ id }) => id === BODIES[body.id].parent);
        const outwards = parent ? { x: body.x - parent.x, y: (body.y - parent.y) * SLANT } : ABOVE;
        const width = surface.t(body.id).length * ROOM.widthALetter;
        const level = { x: outwards.x || 1, y: 0 };
        const room = [outwards, ABOVE, BELOW, level].map((side) => beside(body, side, width)).find(isFree);
        if (room) placed.set(body.id, room);
      }
      for (const [id, label] of labels) {
        const place = placed.get(id);
        label.hidden = !place;
        if (!place) continue;
        const name = surface.t(id);
        if (names.get(id) !== name) label.textContent = name;
        const rest = names.get(id) === name && rests.get(id);
        names.set(id, name);
        if (rest && distance(rest, place) < 1) continue;
        rests.set(id, place);
        label.style.translate = `calc(${(place.x + place.width / 2).toFixed(1)}px - 50%) ${place.y.toFixed(1)}px`;
      }
    },
    hide() {
      for (const label of labels.values()) label.hidden = true;
    },
  };
}
