const SLICE_MILLISECONDS = 8;

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Takes steps for a few milliseconds in each of the tasks to come. `beforeSlice` may throw, to give them up. */
export async function finishInTasks<Made>(
  steps: Iterator<void, Made>,
  beforeSlice?: (spentMilliseconds: number) => void,
): Promise<Made> {
  for (let spent = 0; ;) {
    beforeSlice?.(spent);
    await nextTask();
    const began = performance.now();
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() - began < SLICE_MILLISECONDS);
    spent += performance.now() - began;
  }
}
