import { distanceToRectangle } from '@pocket-arcade/core';
import {
  BODIES,
  BODY_IDS,
  SCENE,
  sightings,
  type Outer,
  type Place,
} from '@pocket-arcade/core/outer-experience';
import type { Layout, Surface } from '@pocket-arcade/stage';
import { drawnRadius } from './enlargement.ts';
import type { Shot } from './shot.ts';

/** A body this large has the caption instead. */
const LARGEST_RADIUS = SCENE.height / 5;
/** The room that a label needs, in CSS pixels. */
const ROOM = { width: 76, height: 16 };
const GAP_PIXELS = 3;
/** This is apart from styles.ts so that it loads with the scene. */
const LOOK = `position: absolute; left: 0; top: 0; padding: 0 .4em; white-space: nowrap;
  font-size: clamp(10px, .62em, 12px); line-height: ${ROOM.height}px; letter-spacing: .1em; text-transform: uppercase`;

/** The middle of a label's top edge, in CSS pixels. */
interface Spot {
  left: number;
  top: number;
}

export interface Labels {
  /** `except` is the place that the caption names. */
  show(shot: Shot, layout: Layout, except: Place | undefined): void;
  hide(): void;
}

/** Whether a label would be under the caption, in the top left corner of the stage. */
function isCovered({ left, top }: Spot, stageWidth: number): boolean {
  return left < stageWidth * 0.46 && top < Math.max(stageWidth * 0.14, 76);
}

function createLabel(): HTMLElement {
  const label = Object.assign(document.createElement('span'), { className: 'label', hidden: true });
  label.style.cssText = LOOK;
  return label;
}

/** The names of the worlds, as text over the canvas, which stays crisp at any resolution. */
export function createLabels(surface: Surface<Outer>): Labels {
  const labels = new Map(BODY_IDS.map((id) => [id, createLabel()]));
  surface.element.append(...labels.values());

  return {
    show({ ship, seconds }, { visible, scale }, except) {
      const pixelsAUnit = scale / devicePixelRatio;
      const placed = new Map<string, Spot>();
      const seen = sightings(ship, seconds)
        .filter(({ radius }) => radius < LARGEST_RADIUS)
        .map(({ id, x, y, radius }) => ({
          id,
          x: (x - visible.x) * pixelsAUnit,
          y: (y - visible.y) * pixelsAUnit,
          radius: (radius / BODIES[id].radius) * drawnRadius(id, { ship, seconds }) * pixelsAUnit,
        }));
      const isFree = ({ left, top }: Spot): boolean =>
        left > ROOM.width / 2 &&
        left < visible.width * pixelsAUnit - ROOM.width / 2 &&
        top > 0 &&
        top < visible.height * pixelsAUnit - ROOM.height &&
        seen.every(
          (body) => distanceToRectangle(body, { x: left - ROOM.width / 2, y: top, ...ROOM }) > body.radius,
        ) &&
        [...placed.values()].every(
          (other) => Math.abs(other.left - left) > ROOM.width || Math.abs(other.top - top) > ROOM.height,
        );
      // Nearer bodies choose first: above if there is room, and otherwise below.
      for (const { id, x: left, y, radius } of seen) {
        const middle = y - ROOM.height / 2;
        const reach = radius + GAP_PIXELS + ROOM.height / 2;
        const spot = [
          { left, top: middle - reach },
          { left, top: middle + reach },
        ].find((each) => isFree(each) && !isCovered(each, visible.width * pixelsAUnit));
        if (spot && id !== (except === 'moons' ? 'jupiter' : except)) placed.set(id, spot);
      }
      for (const [id, label] of labels) {
        const place = placed.get(id);
        label.hidden = !place;
        if (!place) continue;
        const name = surface.t(id);
        if (label.textContent !== name) label.textContent = name;

        label.style.translate = `calc(${place.left.toFixed(1)}px - 50%) ${place.top.toFixed(1)}px`;
      }
    },
    hide() {
      for (const label of labels.values()) label.hidden = true;
    },
  };
}
