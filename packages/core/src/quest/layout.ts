// Warnings about how a world is drawn, which need no search.
import type { Cell } from '../grid/grid.ts';
import { length } from '../math/geometry.ts';
import { lerp } from '../math/numbers.ts';
import { SIDE_STEPS, type Atlas } from './atlas.ts';
import type { Note } from './notebook.ts';
import { entitiesOf, type Quest, type Room } from './quest.ts';

const SIDE_NAMES = ['top', 'left', 'right', 'bottom'];
const SAMPLES_A_CELL = 4;

function edgeOf(
  { roomSize: [width, height] }: Quest,
  atlas: Atlas,
  room: Room,
  [across, down]: Cell,
): Cell[] {
  return Array.from({ length: across === 0 ? width : height }, (_, along) => {
    const x = across === 0 ? along : Math.max(across, 0) * (width - 1);
    const y = down === 0 ? along : Math.max(down, 0) * (height - 1);
    return atlas.cellOf({ room: room.at, at: [x, y] });
  });
}

/** One warning for each side of a room at which the player would walk into nothing. */
export function checkEdges(quest: Quest, atlas: Atlas, canStand: (cell: Cell) => boolean, warn: Note): void {
  for (const room of quest.rooms) {
    for (const [side, [across, down]] of SIDE_STEPS.entries()) {
      const exit = edgeOf(quest, atlas, room, [across, down]).find(
        ([x, y]) => atlas.blocksMove(x + across, y + down) && canStand([x, y]),
      );
      if (!exit) continue;
      const fault = atlas.roomAt(exit[0] + across, exit[1] + down)
        ? 'meets a wall in the next room'
        : 'leads into no room';
      warn(`An opening in the ${SIDE_NAMES[side]} edge ${fault}`, exit);
    }
  }
}

function firstWall(atlas: Atlas, [fromX, fromY]: Cell, [toX, toY]: Cell): Cell | undefined {
  const samples = Math.ceil(SAMPLES_A_CELL * length(toX - fromX, toY - fromY)) + 1;
  for (let sample = 0; sample <= samples; sample++) {
    const cell: Cell = [
      Math.round(lerp(fromX, toX, sample / samples)) + 0,
      Math.round(lerp(fromY, toY, sample / samples)) + 0,
    ];
    if (atlas.blocksMove(...cell)) return cell;
  }
  return undefined;
}

export function checkPatrols(quest: Quest, atlas: Atlas, warn: Note): void {
  for (const { species, room, at, patrol } of entitiesOf(quest, 'creature')) {
    if (!patrol) continue;
    const stops = [at, ...patrol.points, ...patrol.points.slice(0, 1)].map((point) =>
      atlas.cellOf({ room, at: point }),
    );
    const [wall] = stops
      .slice(1)
      .flatMap((stop, leg) =>
        [firstWall(atlas, stops[leg] ?? stop, stop)].filter((cell) => cell !== undefined),
      );
    if (wall) warn(`The ${species}'s patrol goes through a wall`, wall);
  }
}
