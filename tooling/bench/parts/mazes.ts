import { checkMaze, exportLevel, generateMaze, importLevel } from '@pocket-arcade/levels';
import { medianTimes } from '../timing.ts';

const ROUNDS = 101;

function readAndCheck(width: number, height: number): () => unknown {
  const { text } = exportLevel(generateMaze({ seed: 1, width, height }));
  return () => checkMaze(importLevel(text).level);
}

export async function run(): Promise<void> {
  const { generate, small, large, huge } = medianTimes(
    {
      generate: (seed) => generateMaze({ seed, width: 47, height: 37 }),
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
  });
}
