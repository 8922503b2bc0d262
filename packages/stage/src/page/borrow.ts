const loans = new WeakMap<object, Map<string, { users: number; remove: () => void }>>();

/** Adds something to a document or shadow root for its first user, and removes it after its last. */
export function borrow(owner: object, name: string, signal: AbortSignal, add: () => () => void): void {
  const owned = loans.get(owner) ?? new Map<string, { users: number; remove: () => void }>();
  const loan = owned.get(name) ?? { users: 0, remove: add() };
  loans.set(owner, owned.set(name, loan));
  loan.users += 1;
  signal.addEventListener('abort', () => {
    loan.users -= 1;
    if (loan.users > 0) return;
    owned.delete(name);
    loan.remove();
  });
}
