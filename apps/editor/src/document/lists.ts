export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

export function inList(parts: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(parts);
}
