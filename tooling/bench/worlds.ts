import { QUEST_FORMAT, readQuest, standardLegend, type Quest } from '@pocket-arcade/core';

const SIDE = 10;
const CLOSED = '#####.##########';
const ROWS = ['#..............#', '#..~~~.....%%..#', '#..~~~.........#', '#......TT......#'];

/** Ten rows of ten rooms of 16 × 12, with two creatures each, and 30 locked rooms whose keys lie about. */
export function hundredRooms(): Quest {
  const rooms = [];
  const entities: object[] = [
    { id: 'player', kind: 'player', room: [0, 0], at: [2, 5] },
    { id: 'goal', kind: 'goal', room: [SIDE - 1, SIDE - 1], at: [13, 9] },
  ];
  for (let index = 0; index < SIDE * SIDE; index++) {
    const [x, y] = [index % SIDE, Math.floor(index / SIDE)];
    const room = [x, y];
    // The left column joins the rows, and each row is a corridor.
    const gate = (open: boolean): string => (open && x === 0 ? '#####.##########' : CLOSED);
    const middle = `${x > 0 ? '.' : '#'}..............${x < SIDE - 1 ? '.' : '#'}`;
    rooms.push({
      at: room,
      rows: [gate(y > 0), ...ROWS, middle, '#..............#', ...ROWS, gate(y < SIDE - 1)],
    });
    const patrol = {
      speed: 1,
      points: [
        [9, 6],
        [13, 6],
      ],
    };
    entities.push(
      { id: `walker ${index}`, kind: 'creature', room, at: [9, 6], patrol },
      { id: `guard ${index}`, kind: 'creature', room, at: [13, 1], solid: true },
    );
    if (x === 0 || x % 3 !== 0) continue;
    const colour = ['blue', 'red', 'green'][x / 3 - 1];
    entities.push(
      { id: `door ${index}`, kind: 'door', colour, room, at: [0, 5] },
      { id: `key ${index}`, kind: 'key', colour, room: [x - 1, y], at: [8, 2] },
    );
  }
  return readQuest({
    format: QUEST_FORMAT,
    version: 1,
    name: 'A hundred rooms',
    roomSize: [16, 12],
    legend: standardLegend(),
    rooms,
    entities,
  });
}
