import { standardLegend } from '@pocket-arcade/core';
import { worldOf } from './hands.ts';

const bun = (type: string): object => ({ type, token: 'bun' });
const square = (mark: string): string[][] => [Array<string>(16).fill(mark.repeat(16))];
const [room] = worldOf([]).rooms;

/** One room with a reference of every sort, nearly all of them between 4, 1 and 9, 3. */
export const BAKERY = worldOf(
  [],
  [
    {
      id: 'ada',
      kind: 'person',
      at: [5, 2],
      name: 'Ada',
      look: 'cat',
      branches: [
        {
          when: [bun('lacks')],
          pages: [{ text: 'Hungry?', work: 'menu' }],
          choices: [
            { text: 'Yes', when: [bun('lacks')], effects: [bun('give'), { type: 'warp', to: 'back-door' }] },
          ],
        },
      ],
    },
    { kind: 'item', at: [6, 2], token: 'bun' },
    { kind: 'thing', at: [7, 2], look: 'easel', work: 'menu' },
    { kind: 'warp', at: [8, 2], to: 'back-door' },
    { id: 'back-door', kind: 'warp', at: [12, 9], look: 'stairs' },
    { kind: 'goal', at: [2, 9], when: [bun('has')] },
  ],
  {
    legend: {
      ...standardLegend(),
      s: { name: 'slate', look: 'slate', blocksMove: true, blocksSight: false },
    },
    rooms: [{ ...room, rows: room?.rows.with(1, 'T...ss.........T') }],
    tokens: [{ name: 'bun', look: 'crumb' }],
    works: [{ id: 'menu', title: 'The menu' }],
    art: [
      { name: 'crumb', kind: 'thing', inks: { b: '#c98a4b' }, frames: square('b') },
      { name: 'slate', kind: 'tile', inks: { s: '#45465f' }, frames: square('s') },
    ],
  },
);
