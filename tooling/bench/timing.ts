/** The median time of each task in milliseconds. They take turns, so a busy spell slows them alike. */
export function medianTimes<Name extends string>(
  tasks: Record<Name, (round: number) => unknown>,
  rounds: number,
): Record<Name, number> {
  const runs = (Object.keys(tasks) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, times } of runs) {
      const start = performance.now();
      tasks[name](round);
      times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(
    runs.map(({ name, times }) => [name, times.toSorted((a, b) => a - b)[rounds >> 1]]),
  ) as Record<Name, number>;
}
