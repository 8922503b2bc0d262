// `pocket-arcade/levels`: all that users may import. Each name is in docs/reference.md.
export {
  LevelError,
  checkMaze,
  checkQuest,
  exportLevel,
  generateMaze,
  importLevel,
  makeTown,
  readMaze,
  readQuest,
} from './index.ts';
export type {
  Exported,
  ImportSettings,
  Level,
  Maze,
  MazeFile,
  MazeReport,
  Problem,
  Quest,
  QuestFile,
  QuestReport,
  Question,
} from './index.ts';
