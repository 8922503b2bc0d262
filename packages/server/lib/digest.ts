import { createHash } from 'node:crypto';

/** A short name for some text, which gives nothing of it away and which no other text has. */
export function digestOf(content: string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

/** What is stored of a player in place of their id. No browser's id can stand for an account. */
export function playerOf(kind: 'account' | 'browser' | 'ticket', id: string): string {
  return digestOf(`${kind}:${id}`);
}
