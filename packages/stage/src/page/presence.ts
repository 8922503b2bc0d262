import type { Elements } from './elements.ts';
import { focusQuietly, focusedIn } from './focus.ts';

/** A slide that only touches the edge of its scroller counts as intersecting, with no area. */
const LEAST_SHARE_SEEN = 0.02;

export interface PresenceHandlers {
  /** The game came on screen, or left it, or its tab was shown or hidden. */
  onVisible(visible: boolean): void;
  onFocus: (focused: boolean) => void;
  /** The page is about to be closed or left. */
  onLeave: () => void;
}

/** Watches whether a game is seen and whether it has the keyboard, until `signal` aborts. */
export function watchPresence(
  { root, cabinet }: Elements,
  handlers: PresenceHandlers,
  signal: AbortSignal,
): void {
  const page = root.ownerDocument;
  let onScreen = false;
  const isHidden = (): boolean => page.hidden || getComputedStyle(cabinet).visibility !== 'visible';
  const report = (): void => handlers.onVisible(onScreen && !isHidden());
  const intersections = new IntersectionObserver(
    (entries) => {
      onScreen = (entries.at(-1)?.intersectionRatio ?? 0) >= LEAST_SHARE_SEEN;
      report();
    },
    { threshold: LEAST_SHARE_SEEN },
  );
  intersections.observe(cabinet);
  page.addEventListener('visibilitychange', report, { signal });
  // Tabs and fading carousels hide by `visibility`, of which only the cabinet's transition tells.
  cabinet.addEventListener('transitionend', ({ target }) => target === cabinet && report(), { signal });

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
