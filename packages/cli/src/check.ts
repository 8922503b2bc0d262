import {
  MAZE_FORMAT,
  checkMaze,
  checkQuest,
  type MazeReport,
  type PlayStep,
  type QuestReport,
} from '@pocket-arcade/core';
import { kindOf, listOf, messageOf, type ImportSettings, type Kind, type Level } from '@pocket-arcade/levels';
import { printable } from './disk.ts';
import { loadLevel } from './level.ts';

export const EXIT = { playable: 0, hasErrors: 1, unreadable: 2 } as const;

export interface Checking extends ImportSettings {
  json?: boolean;
  /** Whether to print the steps that finish a world. */
  steps?: boolean;
}

type Report = MazeReport | QuestReport;
type Verdict = { file: string } & (
  | (Report & { kind: Kind; name: string })
  | { playable: false; unreadable: string }
);

function numbered(steps: readonly PlayStep[]): string[] {
  return steps.map(({ text }, index) => `  ${index + 1}. ${text}`);
}

function wayThrough(report: Report): string[] {
  if (!('solution' in report)) return [];
  return report.solution
    ? ['The steps to an ending:', ...numbered(report.solution)]
    : ['No steps to an ending were found.'];
}

function findings(report: Report, level: Level): string[] {
  if ('noKillRoute' in report) {
    const routes = [
      `A route with no kill: ${report.noKillRoute}`,
      `A route that kills all: ${report.allKillRoute}`,
    ];
    return [`An ending can be reached: ${report.ending}`, ...('peaceful' in level ? [] : routes)];
  }
  const { measures } = report;
  if (!measures) return [];
  return [
    `Steps: Kitty to Granny ${measures.kittyToGranny}, Bear to Kitty ${measures.bearToKitty}, Bear to Granny ${measures.bearToGranny}`,
    `Chokepoints: ${listOf(measures.chokepoints.map((cell) => `(${cell.join(', ')})`)) || 'none'}`,
    `Far from any sensible route: ${Math.round(100 * measures.unusedShare)}% of the paths`,
  ];
}

export function describeReport(file: string, level: Level, report: Report, withSolution: boolean): string {
  const fairness = 'fair' in report ? (report.fair ? ', and fair' : ', but not fair') : '';
  const problems = report.problems.flatMap(({ severity, message, steps = [] }) => [
    `${severity}: ${message}`,
    ...numbered(steps),
  ]);
  return [
    `${file}: ${report.playable ? `playable${fairness}` : 'not playable'}`,
    ...problems,
    ...findings(report, level),
    ...(withSolution ? wayThrough(report) : []),
  ]
    .map(printable)
    .join('\n  ');
}

/** Checks every file, even after one fails, and returns the worst exit code. */
export async function checkFiles(
  files: readonly string[],
  { json, steps = false, ...settings }: Checking,
): Promise<number> {
  const verdicts: Verdict[] = [];
  for (const file of files) {
    try {
      const level = await loadLevel(file, settings);
      const report = level.format === MAZE_FORMAT ? checkMaze(level) : checkQuest(level);
      verdicts.push({ file, kind: kindOf(level), name: level.name, ...report });
      if (!json) console.log(describeReport(file, level, report, steps));
    } catch (thrown) {
      console.error(messageOf(thrown));
      verdicts.push({ file, playable: false, unreadable: messageOf(thrown) });
    }
  }
  if (json) console.log(JSON.stringify(verdicts, null, 2));
  if (verdicts.some((verdict) => 'unreadable' in verdict)) return EXIT.unreadable;
  return verdicts.every(({ playable }) => playable) ? EXIT.playable : EXIT.hasErrors;
}
