// All that our own packages share. What users may import is in public.ts.
export {
  checkMaze,
  checkQuest,
  createMaze,
  generateMaze,
  readMaze,
  readQuest,
  type Maze,
  type MazeFile,
  type MazeReport,
  type Problem,
  type Quest,
  type QuestFile,
  type QuestReport,
} from '@pocket-arcade/core';
export { makeTown } from '@pocket-arcade/core/town';
export * from './export.ts';
export {
  KINDS,
  kindOf,
  type Choice,
  type Content,
  type Question,
  type Exported,
  type ImportSettings,
  type Kind,
  type Level,
} from './files/level.ts';
export { MOST_BYTES } from './files/limits.ts';
export { readLevel } from './json.ts';
export { LevelError, count, listOf, messageOf, quote, within } from './files/refusal.ts';
export * from './import.ts';
export { lostByReplacing } from './replace.ts';
export { mainFiles } from './main-files.ts';
export { coverOf } from './page/cover.ts';
export { writePage, writeTag, type Player } from './page/write.ts';
