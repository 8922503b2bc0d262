import { hundredRooms } from '../worlds.ts';
import {
  checkQuest,
  checkMaze,
  exportLevel,
  generateMaze,
  importLevel,
  readMaze,
} from '@pocket-arcade/levels';
import { measureGrowth } from '../readers/growth.ts';
import { medianTimes } from '../timing.ts';

const ROUNDS = 101;

function readAndCheck(width: number, height: number): () => unknown {
  const { text } = exportLevel(generateMaze({ seed: 1, width, height }));
  return () => checkMaze(readMaze(importLevel(text).level));
}

function run(): void {
  const world = hundredRooms();
  if (checkQuest(world).allKillRoute !== 'yes') throw new Error('The world was not searched to its end.');
  const { generate, small, large, huge, rooms } = medianTimes(
    {
      generate: (seed) => generateMaze({ seed, width: 47, height: 37 }),
      rooms: () => checkQuest(world),
      small: readAndCheck(47, 37),
      large: readAndCheck(149, 117),
      huge: readAndCheck(470, 370),
    },
    ROUNDS,
  );
  console.table({
    'generate 47 × 37': { ms: generate.toFixed(2) },
    'read and check 47 × 37': { ms: small.toFixed(2) },
    'read and check 149 × 117': { ms: large.toFixed(2), 'times the one before': (large / small).toFixed(1) },
    'read and check 470 × 370': { ms: huge.toFixed(2), 'times the one before': (huge / large).toFixed(1) },
    'check a world of 100 rooms': { ms: rooms.toFixed(2) },
  });
}

run();
console.table(measureGrowth());
