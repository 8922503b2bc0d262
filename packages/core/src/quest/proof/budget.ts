// Work is counted, never timed, so that a world gets the same verdict on every machine.

export interface Budget {
  /** Pays for work that is about to be done, or gives up the task that `attempt` began. */
  spend(units: number): void;
  /** Runs a task on a share of what is left. Undefined if that is not enough. */
  attempt<Value>(share: number, task: () => Value): Value | undefined;
}

export function createBudget(units: number): Budget {
  const exhausted = new Error('The check ran out of its budget.');
  let left = units;
  let reserved = 0;
  return {
    spend(cost) {
      if (left - cost < reserved) throw exhausted;
      left -= cost;
    },
    attempt(share, task) {
      const outer = reserved;
      reserved = left - (left - outer) * share;
      try {
        return task();
      } catch (error) {
        if (error !== exhausted) throw error;
        return undefined;
      } finally {
        reserved = outer;
      }
    },
  };
}
