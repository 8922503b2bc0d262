// Small worlds, for the tests of the check and of the rules.
import { standardLegend } from '../tiles.ts';

/** The entity that each mark in a picture stands for. */
export type Things = Record<string, object>;
type Pair = [number, number];

export const THINGS: Things = {
  P: { kind: 'player' },
  G: { kind: 'goal' },
  C: { kind: 'checkpoint' },
  H: { kind: 'heart' },
  k: { kind: 'key', colour: 'blue' },
  D: { kind: 'door', colour: 'blue' },
  r: { kind: 'key', colour: 'red' },
  E: { kind: 'door', colour: 'red' },
  c: { kind: 'creature', health: 1, damage: 0 },
  g: { kind: 'creature', species: 'knight', health: 1, damage: 0, solid: true },
  Z: { kind: 'boss', health: 2 },
};

/** A world drawn as one picture, and cut into rooms from the room at `origin`. */
export function draw(
  picture: string[],
  things: Things = {},
  {
    roomSize = [picture[0]?.length ?? 0, picture.length],
    origin = [0, 0],
  }: { roomSize?: Pair; origin?: Pair } = {},
): object {
  const [width, height] = roomSize;
  const marks = { ...THINGS, ...things };
  const [rooms, entities]: [object[], object[]] = [[], []];
  for (let top = 0; top < picture.length; top += height) {
    for (let left = 0; left < (picture[0]?.length ?? 0); left += width) {
      const room = [origin[0] + left / width, origin[1] + top / height];
      const rows = picture.slice(top, top + height).map((row, y) =>
        row.slice(left, left + width).replaceAll(/[^.#~%]/g, (mark, x: number) => {
          entities.push({ id: `${mark} ${left + x} ${top + y}`, room, at: [x, y], ...marks[mark] });
          return '.';
        }),
      );
      rooms.push({ at: room, rows });
    }
  }
  return {
    format: 'pocket-arcade/quest',
    version: 1,
    name: 'Test',
    roomSize,
    legend: standardLegend(),
    rooms,
    entities,
  };
}
