import type { Selection } from './selection.ts';

/** What was selected on either side of an edit. */
export interface Selections {
  before: Selection | null;
  after: Selection | null;
}

/** An edit, with the value on its far side from the present. */
export interface Step<Value> extends Selections {
  value: Value;
}

/** Snapshots that share whatever did not change. There is no limit to how many. */
export interface History<Value> {
  past: readonly Step<Value>[];
  present: Value;
  future: readonly Step<Value>[];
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
  selections: Selections = { before: null, after: null },
): History<Value> {
  if (present === history.present) return history;
  const continues = name !== null && name === history.lastEdit;
  return {
    past: continues ? history.past : [...history.past, { ...selections, value: history.present }],
    present,
    future: [],
    lastEdit: name,
  };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const step = history.past.at(-1);
  if (!step) return history;
  return {
    past: history.past.slice(0, -1),
    present: step.value,
    future: [...history.future, { ...step, value: history.present }],
    lastEdit: null,
  };
}

export function redone<Value>(history: History<Value>): History<Value> {
  const step = history.future.at(-1);
  if (!step) return history;
  return {
    past: [...history.past, { ...step, value: history.present }],
    present: step.value,
    future: history.future.slice(0, -1),
    lastEdit: null,
  };
}
