import type { DrawingKind } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';

/** The dialogs that need to be told nothing. */
export type PlainDialog =
  | 'library'
  | 'bin'
  | 'question'
  | 'export'
  | 'commands'
  | 'help'
  | 'resize'
  | 'generate'
  | 'town'
  | 'art'
  | 'tokens'
  | 'works';

/** What a new drawing is for. */
export interface Commission {
  kind?: DrawingKind;
  /** Gives it to whoever asked for it. Without this, it goes into the hand. */
  wear?: (look: string) => void;
}

export type Dialog = (
  | { type: PlainDialog }
  | { type: 'versions'; draftId: string }
  | { type: 'destroy'; draftIds: readonly string[] }
  | { type: 'play'; level: Level; isFromHere: boolean }
  | { type: 'script'; id: string }
  | { type: 'drawing'; index: number }
  | ({ type: 'new-drawing' } & Commission)
  | ({ type: 'sheet'; file: File; replaces?: number } & Commission)
) & {
  /** The dialog to go back to. */
  back?: Dialog | null;
};

export type DialogOf<Type extends Dialog['type']> = Extract<Dialog, { type: Type }>;
