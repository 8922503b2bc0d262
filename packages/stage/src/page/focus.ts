/** The focused element if it is in the game. `document.activeElement` would stop at a shadow host. */
export function focusedIn(root: HTMLElement): HTMLElement | null {
  const tree: Node & Partial<DocumentOrShadowRoot> = root.getRootNode();
  const focused = [root, ...root.querySelectorAll<HTMLElement>('a, button, input, [tabindex]')];
  return focused.find((element) => element === tree.activeElement) ?? null;
}

export function focusQuietly(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
