import { MAZE_FORMAT, checkMaze, checkQuest, type MazeReport, type QuestReport } from '@pocket-arcade/core';
import { kindOf, listOf, messageOf, type ImportSettings, type Kind } from '@pocket-arcade/levels';
import { loadLevel } from './level.ts';

export const EXIT = { playable: 0, hasErrors: 1, unreadable: 2 } as const;

type Report = MazeReport | QuestReport;
type Verdict = { file: string } & (
  | (Report & { kind: Kind; name: string })
  | { playable: false; unreadable: string }
);

function findings(report: Report): string[] {
  if ('noKillRoute' in report)
    return [`A route with no kill: ${report.noKillRoute}`, `A route that kills all: ${report.allKillRoute}`];
  const { measures } = report;
  if (!measures) return [];
  return [
    `Steps: Kitty to Granny ${measures.kittyToGranny}, Bear to Kitty ${measures.bearToKitty}, Bear to Granny ${measures.bearToGranny}`,
    `Chokepoints: ${listOf(measures.chokepoints.map((cell) => `(${cell.join(', ')})`)) || 'none'}`,
    `Far from any sensible route: ${Math.round(100 * measures.unusedShare)}% of the paths`,
  ];
}

function describe(file: string, report: Report): string {
  const fairness = 'fair' in report ? (report.fair ? ', and fair' : ', but not fair') : '';
  const problems = report.problems.map(({ severity, message }) => `${severity}: ${message}`);
  return [
    `${file}: ${report.playable ? `playable${fairness}` : 'not playable'}`,
    ...problems,
    ...findings(report),
  ].join('\n  ');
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
      const report = level.format === MAZE_FORMAT ? checkMaze(level) : checkQuest(level);
      verdicts.push({ file, kind: kindOf(level), name: level.name, ...report });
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
