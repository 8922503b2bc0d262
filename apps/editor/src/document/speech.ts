import type { Branch, Entity, EntityOf } from '@pocket-arcade/core';
import type { Thing } from './board.ts';

const SPEAKERS = ['person', 'thing', 'sign', 'trigger'] as const;
export type Speaker = EntityOf<(typeof SPEAKERS)[number]>;

export function canSpeak(what: Thing['what'] | undefined): what is Speaker {
  return typeof what === 'object' && SPEAKERS.some((kind) => kind === what.kind);
}

function hasOnlyMessage(speaker: Entity): speaker is EntityOf<'sign' | 'trigger'> {
  return (
    'message' in speaker && speaker.message !== '' && !('branches' in speaker && speaker.branches?.length)
  );
}

/** A plain message is the first page of the conversation that it may become. */
export function scriptOf(speaker: Speaker): readonly Branch[] {
  if (!hasOnlyMessage(speaker)) return speaker.branches ?? [];
  return [{ when: [], pages: [{ text: speaker.message }], effects: [], choices: [] }];
}

export function withScript(speaker: Speaker, branches: readonly Branch[]): Speaker {
  return hasOnlyMessage(speaker) ? { ...speaker, message: '', branches } : { ...speaker, branches };
}
