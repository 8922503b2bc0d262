import type { Level, Question } from '@pocket-arcade/levels';

export type Dialog =
  | { type: 'library' | 'export' | 'commands' | 'help' | 'resize' | 'generate' }
  | { type: 'play'; level: Level }
  | { type: 'question'; fileName: string; content: Uint8Array | string; question: Question; kind?: 'quest' };
