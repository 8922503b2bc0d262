// The map's picture: the rooms that hang together, as they are drawn in play, made small.
import {
  beside,
  boundsOf,
  cornersOf,
  type Cell,
  type Point,
  type Rectangle,
  type Room,
} from '@pocket-arcade/core';
import {
  CELL,
  SCENE,
  cellUnder,
  centreOf,
  entityOf,
  homeOf,
  isPresent,
  roomBounds,
  roomOf,
  worldOf,
  type State,
} from '@pocket-arcade/core/adventure';
import { createContext, drawSprite, releaseContext, type Context, type Steps } from '@pocket-arcade/stage';
import { layLand } from '../art/land.ts';
import { layOn } from '../art/mosaic.ts';
import { coverOf } from './folk.ts';
import { exitsOf } from './goals.ts';
import { pictureOfEntity } from './looks.ts';
import { tilesetOf } from './tileset.ts';

const SCREENFUL = { width: SCENE.width / CELL, height: SCENE.height / CELL };
const MOST_SCREENFULS = 100;
/** As many pins fit side by side on the smallest map. */
const PINS_ACROSS = 16;
const LONGEST_SIDE_PIXELS = 1024;

export interface Chart {
  rooms: Room[];
  /** What it covers, in the world's units. */
  area: Rectangle;
  /** Where the player is or, indoors, the door that they will come out of. */
  you: Point | undefined;
}

/** The rooms that are joined to one side by side, nearest first. */
function districtOf({ options: { level } }: State, first: Room): Room[] {
  const { atlas } = worldOf(level);
  const [width, height] = level.roomSize;
  const most = MOST_SCREENFULS / Math.ceil(width / SCREENFUL.width) / Math.ceil(height / SCREENFUL.height);
  const rooms = new Set([first]);
  for (const { at } of rooms) {
    for (const [x, y] of beside(at)) {
      const room = atlas.roomAt(x * width, y * height);
      if (room && rooms.size < most) rooms.add(room);
    }
  }
  return [...rooms];
}

export function chartOf(state: State): Chart {
  const { level, atlas, ids, landmarks } = worldOf(state.options.level);
  const marked = landmarks
    .filter((id) => isPresent(state, id))
    .flatMap((id) => atlas.roomAt(...homeOf(state, id)) ?? []);
  const here = roomOf(state);
  const first = [here, ...marked].find((room) => room?.area !== 'house') ?? here;
  // Where there is danger, the map gives away no room that has not been seen or marked.
  const rooms = (first ? districtOf(state, first) : []).filter(
    (room) => level.peaceful || marked.includes(room) || state.seen.includes(room.at.join()),
  );
  const doors = exitsOf(state).flatMap(({ id }) => {
    const entity = entityOf(state, id);
    const target =
      entity.kind === 'warp' && entity.room.join() === state.room.join() ? ids.get(entity.to) : undefined;
    return target === undefined ? [] : centreOf(homeOf(state, target));
  });
  const isCharted = (place: Point): boolean =>
    rooms.some((room) => room === atlas.roomAt(...cellUnder(place)));
  return {
    rooms,
    area: boundsOf(rooms.flatMap(({ at }) => cornersOf(roomBounds(level, at)))),
    you: [state.player.transform, ...doors].find(isCharted),
  };
}

/** Sizes a canvas for a chart, and gives the steps that paint it, of which none is long. */
export function* paintChart(context: Context, state: State, { rooms, area }: Chart): Steps<void> {
  const { level, atlas, residents } = worldOf(state.options.level);
  const scale = Math.min(LONGEST_SIDE_PIXELS / Math.max(area.width, area.height), 1);
  const [across, down] = level.roomSize;
  Object.assign(context.canvas, {
    width: Math.ceil(area.width * scale),
    height: Math.ceil(area.height * scale),
  });
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  const sheet = createContext(SCENE.width, SCENE.height);
  for (const { at } of rooms) {
    for (let top = 0; top < down; top += SCREENFUL.height) {
      for (let left = 0; left < across; left += SCREENFUL.width) {
        const [width, height] = [
          Math.min(across - left, SCREENFUL.width),
          Math.min(down - top, SCREENFUL.height),
        ];
        const cells = { x: at[0] * across + left, y: at[1] * down + top, width, height };
        const image = new ImageData(width * CELL, height * CELL);
        layLand(layOn(image), level, atlas, cells, { drain: 0, tileset: tilesetOf(level) });
        sheet.clearRect(0, 0, SCENE.width, SCENE.height);
        sheet.putImageData(image, 0, 0);
        context.drawImage(sheet.canvas, cells.x * CELL, cells.y * CELL);
        yield;
      }
    }
  }
  releaseContext(sheet);
  const standing = rooms
    .flatMap(({ at }) => residents.get(at.join()) ?? [])
    .filter((id) => isPresent(state, id) && ['thing', 'warp', 'person'].includes(entityOf(state, id).kind));
  for (const id of standing.toSorted((one, other) => homeOf(state, one)[1] - homeOf(state, other)[1])) {
    const posed = pictureOfEntity(level, entityOf(state, id));
    if (!posed) continue;
    const { x, y } = coverOf(centreOf(homeOf(state, id)), posed.sprite);
    drawSprite(context, posed.sprite, posed.palette, x, y);
    yield;
  }
}

/** Moves each pin that would lie on an earlier one up the chart, as a signpost stands over its place. */
export function pinsOf({ rooms, area }: Chart, state: State, cells: readonly Cell[]): (Point | undefined)[] {
  const { atlas } = worldOf(state.options.level);
  const gap = Math.max(area.width, area.height) / PINS_ACROSS;
  const pins: (Point | undefined)[] = [];
  const lowestFirst = [...cells.entries()].toSorted(([, one], [, other]) => other[1] - one[1]);
  for (const [place, cell] of lowestFirst) {
    if (!rooms.some((room) => room === atlas.roomAt(...cell))) continue;
    const pin = centreOf(cell);
    const isCrowded = (): boolean =>
      pins.some((other) => other && Math.abs(other.x - pin.x) < gap && Math.abs(other.y - pin.y) < gap);
    while (isCrowded() && pin.y > area.y + gap / 2) pin.y -= gap / 4;
    pins[place] = pin;
  }
  return pins;
}
