/** Snapshots that share whatever did not change. There is no limit to how many. */
export interface History<Value> {
  past: readonly Value[];
  present: Value;
  future: readonly Value[];
  /** Edits in a row with the same name, such as the letters typed into one field, are one step. */
  lastEdit: string | null;
}

export function startHistory<Value>(present: Value): History<Value> {
  return { past: [], present, future: [], lastEdit: null };
}

export function edited<Value>(
  history: History<Value>,
  present: Value,
  name: string | null = null,
): History<Value> {
  if (present === history.present) return history;
  const continues = name !== null && name === history.lastEdit;
  return {
    past: continues ? history.past : [...history.past, history.present],
    present,
    future: [],
    lastEdit: name,
  };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const present = history.past.at(-1);
  if (present === undefined) return history;
  return {
    past: history.past.slice(0, -1),
    present,
    future: [...history.future, history.present],
    lastEdit: null,
  };
}

export function redone<Value>(history: History<Value>): History<Value> {
  const present = history.future.at(-1);
  if (present === undefined) return history;
  return {
    past: [...history.past, history.present],
    present,
    future: history.future.slice(0, -1),
    lastEdit: null,
  };
}
