// Where people walk, and from where they can be spoken to.
import type { Cell } from '../grid/grid.ts';
import { lerp } from '../math/numbers.ts';
import type { Atlas } from './atlas.ts';
import { isWalker, type Entity } from './quest.ts';

const AROUND = [-1, 0, 1];

/** A cell and the eight round it. */
export function around([x, y]: Cell): Cell[] {
  return AROUND.flatMap((down) => AROUND.map((across): Cell => [x + across, y + down]));
}

export function isNear([x, y]: Cell, [otherX, otherY]: Cell): boolean {
  return Math.abs(x - otherX) <= 1 && Math.abs(y - otherY) <= 1;
}

/** From each stop in a straight line to the next, and from the last to the first. */
function loopThrough(stops: readonly Cell[]): Cell[] {
  return stops.flatMap(([x, y], leg) => {
    const [toX, toY] = stops[(leg + 1) % stops.length] ?? [x, y];
    const length = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    return Array.from({ length }, (_, step): Cell => [
      Math.round(lerp(x, toX, step / length)) + 0,
      Math.round(lerp(y, toY, step / length)) + 0,
    ]);
  });
}

/** The cells that it goes through for ever, from its own. That is made a stop if the patrol does not pass it. */
export function roundOf(atlas: Atlas, entity: Entity): Cell[] {
  const home = atlas.cellOf(entity);
  if (!isWalker(entity)) return [home];
  const stops = entity.patrol.points.map((at) => atlas.cellOf({ room: entity.room, at }));
  const loop = loopThrough(stops);
  const first = loop.findIndex(([x, y]) => x === home[0] && y === home[1]);
  return first < 0 ? loopThrough([home, ...stops]) : [...loop.slice(first), ...loop.slice(0, first)];
}

/** Where a player can stand to speak to it. Nobody is about while the player is two rooms from their home. */
export function earshotOf(atlas: Atlas, entity: Entity): Cell[] {
  return roundOf(atlas, entity)
    .flatMap(around)
    .filter((cell) => {
      const room = atlas.roomAt(...cell);
      return room && isNear(room.at, entity.room);
    });
}
