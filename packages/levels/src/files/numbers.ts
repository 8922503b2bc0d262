/** The longest step that divides them all. It is 0 for none. */
export function commonStep(lengths: Iterable<number>): number {
  let step = 0;
  for (const length of lengths) {
    let rest = Math.abs(length);
    while (rest > 0) [step, rest] = [rest, step % rest];
  }
  return step;
}
