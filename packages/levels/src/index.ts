export {
  checkMaze,
  createMaze,
  generateMaze,
  readMaze,
  type Cell,
  type Maze,
  type MazeFile,
  type MazeMeasures,
  type MazeReport,
  type Problem,
} from '@pocket-arcade/core';
export * from './export.ts';
export type { Exported, ImportSettings, Level } from './files/level.ts';
export { LevelError, type Choice, type Question } from './files/refusal.ts';
export * from './import.ts';
