import type { Level } from '@pocket-arcade/levels';

export type Dialog =
  | { type: 'library' | 'bin' | 'question' | 'export' | 'commands' | 'help' | 'resize' | 'generate' }
  | { type: 'versions'; draftId: string }
  | { type: 'destroy'; draftIds: readonly string[] }
  | { type: 'play'; level: Level };
