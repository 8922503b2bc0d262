import { checkMaze, type MazeReport } from '@pocket-arcade/core';
import type { ImportSettings } from '../files/level.ts';
import { listOf, messageOf } from '../files/refusal.ts';
import { loadLevel } from './disk.ts';

export const EXIT = { playable: 0, hasErrors: 1, unreadable: 2 } as const;

type Verdict = { file: string } & (
  | (MazeReport & { kind: 'maze'; name: string })
  | { playable: false; unreadable: string }
);

function describe(file: string, { playable, fair, problems, measures }: MazeReport): string {
  const lines = [
    `${file}: ${playable ? `playable, ${fair ? 'and fair' : 'but not fair'}` : 'not playable'}`,
    ...problems.map(({ severity, message }) => `  ${severity}: ${message}`),
  ];
  if (measures) {
    const chokepoints = listOf(measures.chokepoints.map((cell) => `(${cell.join(', ')})`));
    lines.push(
      `  Steps: Kitty to Granny ${measures.kittyToGranny}, Bear to Kitty ${measures.bearToKitty}, Bear to Granny ${measures.bearToGranny}`,
      `  Chokepoints: ${chokepoints || 'none'}`,
      `  Far from any sensible route: ${Math.round(100 * measures.unusedShare)}% of the paths`,
    );
  }
  return lines.join('\n');
}

/** Checks every file, even after one fails, and returns the worst exit code. */
export async function checkFiles(
  files: readonly string[],
  { json, ...settings }: ImportSettings & { json?: boolean },
): Promise<number> {
  const verdicts: Verdict[] = [];
  for (const file of files) {
    try {
      const level = await loadLevel(file, settings);
      const report = checkMaze(level);
      verdicts.push({ file, kind: 'maze', name: level.name, ...report });
      if (!json) console.log(describe(file, report));
    } catch (thrown) {
      console.error(messageOf(thrown));
      verdicts.push({ file, playable: false, unreadable: messageOf(thrown) });
    }
  }
  if (json) console.log(JSON.stringify(verdicts, null, 2));
  if (verdicts.some((verdict) => 'unreadable' in verdict)) return EXIT.unreadable;
  return verdicts.every(({ playable }) => playable) ? EXIT.playable : EXIT.hasErrors;
}
