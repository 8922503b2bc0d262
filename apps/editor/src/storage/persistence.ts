// A browser may clear a site's storage unless it has agreed to keep it. Safari does after a week without a visit.
import { create } from 'zustand';

export const usePersistence = create<{ isRefused: boolean }>(() => ({ isRefused: false }));

let hasAsked = false;

async function note(question: 'persist' | 'persisted'): Promise<void> {
  // A page that is not served securely has no `storage`.
  const isGranted = await navigator.storage?.[question]().catch(() => false);
  usePersistence.setState({ isRefused: !isGranted });
}

/** Firefox puts the question to the user, so it waits until there is work to keep, and comes once a visit. */
export function askForPersistence(): void {
  if (!hasAsked) void note('persist');
  hasAsked = true;
}

export function recallPersistence(): void {
  void note('persisted');
}
