/** Numbers a graph's nodes so that two have the same number just when each can be reached from the other. */
export function findKnots(count: number, edges: readonly { from: number; to: number }[]): Int32Array {
  const forward = Array.from({ length: count }, (): number[] => []);
  const backward = Array.from({ length: count }, (): number[] => []);
  for (const { from, to } of edges) {
    forward[from]?.push(to);
    backward[to]?.push(from);
  }

  // Kosaraju's way: the order in which a search forward leaves them, and then searches backward from the last.
  const left: number[] = [];
  const isSeen = new Uint8Array(count);
  for (let first = 0; first < count; first++) {
    const path = isSeen[first] ? [] : [first];
    for (let node = path.at(-1); node !== undefined; node = path.at(-1)) {
      isSeen[node] = 1;
      const next = forward[node]?.pop();
      if (next === undefined) left.push(path.pop() ?? node);
      else if (!isSeen[next]) path.push(next);
    }
  }
  const knots = new Int32Array(count).fill(-1);
  for (const first of left.toReversed()) {
    if (knots[first] !== -1) continue;
    knots[first] = first;
    const knot = [first];
    for (const node of knot) {
      for (const before of backward[node] ?? []) {
        if (knots[before] !== -1) continue;
        knots[before] = first;
        knot.push(before);
      }
    }
  }
  return knots;
}
