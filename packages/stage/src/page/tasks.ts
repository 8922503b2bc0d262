const TASK_MILLISECONDS = 8;

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Takes steps for a few milliseconds in each of the tasks to come. */
export async function finishInTasks<Made>(steps: Iterator<void, Made>): Promise<Made> {
  let endsAt = 0;
  for (;;) {
    if (performance.now() >= endsAt) {
      await nextTask();
      endsAt = performance.now() + TASK_MILLISECONDS;
    }
    const step = steps.next();
    if (step.done) return step.value;
  }
}
