export interface PresenceHandlers {
  /** The game came on screen, or left it, or its tab was shown or hidden. */
  onVisible(visible: boolean): void;
  onFocus: (focused: boolean) => void;
  /** The page is about to be closed or left. */
  onLeave: () => void;
}

/** The focused element if it is in the game. `document.activeElement` would stop at a shadow host. */
export function focusedIn(root: HTMLElement): HTMLElement | null {
  const tree: Node & Partial<DocumentOrShadowRoot> = root.getRootNode();
  const focused = [root, ...root.querySelectorAll<HTMLElement>('a, button, input, [tabindex]')];
  return focused.find((element) => element === tree.activeElement) ?? null;
}

export function focusQuietly(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}

/** Watches whether a game is seen and whether it has the keyboard, until `signal` aborts. */
export function watchPresence(root: HTMLElement, handlers: PresenceHandlers, signal: AbortSignal): void {
  const page = root.ownerDocument;
  let onScreen = false;
  const report = (): void => handlers.onVisible(onScreen && !page.hidden);
  const intersections = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? false;
    report();
  });
  intersections.observe(root);
  page.addEventListener('visibilitychange', report, { signal });

  // When a screen goes away with the focus on one of its buttons, the game keeps the keyboard.
  let focused = focusedIn(root);
  function keepFocus(): void {
    if (focused && !focused.isConnected) focusQuietly(root);
  }
  const removals = new MutationObserver(keepFocus);
  removals.observe(root, { childList: true, subtree: true });

  function onFocusIn(): void {
    if (!focused) handlers.onFocus(true);
    focused = focusedIn(root);
  }
  function loseFocus(): void {
    if (!focused || signal.aborted) return;
    focused = null;
    handlers.onFocus(false);
  }
  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && root.contains(relatedTarget as Node)) return;
    // Only afterwards can a removal be told from a real blur.
    queueMicrotask(() => {
      keepFocus();
      if (!focusedIn(root)) loseFocus();
    });
  }
  root.addEventListener('focusin', onFocusIn, { signal });
  root.addEventListener('keydown', onFocusIn, { signal, capture: true });
  root.addEventListener('focusout', onFocusOut, { signal });
  page.defaultView?.addEventListener('blur', loseFocus, { signal });
  page.defaultView?.addEventListener('pagehide', () => handlers.onLeave(), { signal });

  signal.addEventListener('abort', () => {
    intersections.disconnect();
    removals.disconnect();
  });
}
