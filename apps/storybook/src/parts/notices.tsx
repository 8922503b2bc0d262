import { useState, type ReactElement } from 'react';

export function Refusal({ children }: { children: string | null }): ReactElement | null {
  return children ? (
    <p className="refusal" role="alert">
      {children}
    </p>
  ) : null;
}

export function NotStored({ what }: { what: string }): ReactElement {
  return (
    <Refusal>{`This browser cannot keep ${what}. Download or copy what you need before you leave.`}</Refusal>
  );
}

/** Runs a task, and holds the sentence with which it was refused until the next one. */
export function useRefusal(): [refusal: string | null, attempt: (task: () => unknown) => void] {
  const [refusal, setRefusal] = useState<string | null>(null);
  async function attempt(task: () => unknown): Promise<void> {
    setRefusal(null);
    try {
      await task();
    } catch (thrown) {
      setRefusal(thrown instanceof Error ? thrown.message : String(thrown));
    }
  }
  return [refusal, (task) => void attempt(task)];
}

/** For a reader that is fetched when it is first needed. */
export function notLoaded(cause: unknown): never {
  throw new Error('The reader for this file could not be loaded. Check your connection, and reload.', {
    cause,
  });
}
