interface Loan {
  thing: unknown;
  users: Set<AbortSignal>;
  remove: () => void;
}

const loans = new WeakMap<object, Map<string, Loan>>();

/** Adds something to a document or shadow root for its first user, and removes it after its last. */
export function borrow<Thing>(
  owner: object,
  name: string,
  signal: AbortSignal,
  add: () => [thing: Thing, remove: () => void],
): Thing {
  const owned = loans.get(owner) ?? new Map<string, Loan>();
  const loan = owned.get(name) ?? newLoan(...add());
  loans.set(owner, owned.set(name, loan));
  loan.users.add(signal);
  signal.addEventListener('abort', () => {
    if (!loan.users.delete(signal) || loan.users.size > 0) return;
    owned.delete(name);
    loan.remove();
  });
  return loan.thing as Thing;
}

function newLoan(thing: unknown, remove: () => void): Loan {
  return { thing, remove, users: new Set() };
}
