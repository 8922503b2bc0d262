import { readLevel } from '@pocket-arcade/levels';

const gift = { type: 'give', token: 'bun', count: 1 };
const branch = {
  when: [{ type: 'lacks', token: 'bun', count: 1 }],
  pages: [{ text: 'Hungry? </script> #play=1.abc', link: { url: 'https://example.com/', label: 'Menu' } }],
  effects: [],
  choices: [{ text: 'Yes', when: [], pages: [{ text: 'Here.' }], effects: [gift] }],
};

/** A small world with some of everything that version 2 added. */
export const STORY = readLevel({
  format: 'pocket-arcade/quest',
  version: 2,
  name: 'The bakery',
  roomSize: [6, 4],
  legend: {},
  rooms: [{ at: [0, 0], rows: Array(4).fill('......') }],
  entities: [
    { id: 'me', kind: 'player', room: [0, 0], at: [1, 1] },
    {
      id: 'baker',
      kind: 'person',
      room: [0, 0],
      at: [3, 1],
      name: 'Baker',
      look: 'baker',
      branches: [branch],
    },
    { id: 'home', kind: 'goal', room: [0, 0], at: [4, 2], when: [{ type: 'has', token: 'bun', count: 1 }] },
  ],
  peaceful: true,
  tokens: [{ name: 'bun', most: 1, look: 'bun', secret: false }],
  art: [{ name: 'bun', kind: 'thing', inks: { b: '#c98a4b' }, frames: [Array(16).fill('b'.repeat(16))] }],
});
