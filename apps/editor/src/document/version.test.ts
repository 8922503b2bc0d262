import { entityKinds, readQuest } from '@pocket-arcade/core';
import { expect, test } from 'vitest';
import { createThing } from './edits.ts';
import { blankWorld } from './templates.ts';
import { settled } from './version.ts';

const BLANK = blankWorld();
const withEntity = (kind, fields) => ({ entities: [createThing(kind, fields).what] });

test('an edited world has the version and the fields that reading it gives', () => {
  const changes = [
    { peaceful: true },
    { peaceful: false, tokens: [], works: [], art: [] },
    { works: [{ id: 'menu', title: 'The menu' }] },
    { rooms: [{ ...BLANK.rooms[0], area: 'house' }] },
    withEntity('player', { look: 'cat' }),
    withEntity('trigger', { repeats: true }),
    withEntity('door', { when: [{ type: 'has', token: 'bun' }] }),
    ...Object.keys(entityKinds()).map((kind) => withEntity(kind)),
  ];
  for (const change of changes) {
    const world = { ...BLANK, ...change, version: 2 };
    expect(settled(world)).toEqual(readQuest(world));
    expect(settled({ ...world, version: 1 })).toEqual(readQuest(world));
  }
});
