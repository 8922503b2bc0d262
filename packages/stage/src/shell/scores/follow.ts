import { watchers } from '../../storage/shelf.ts';

/** Tells of each score that another copy or tab enters, and at once for those that they may have entered. */
export function follow(game: string, page: Document, onScore: () => void, signal: AbortSignal): void {
  const onWrite = (key: string | null): unknown => key?.includes(`:${game}:score:`) && onScore();
  watchers.add(onWrite);
  signal.addEventListener('abort', () => watchers.delete(onWrite));
  page.defaultView?.addEventListener('storage', ({ key }) => onWrite(key), { signal });
  onScore();
}
