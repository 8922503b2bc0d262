import type { Types } from '@pocket-arcade/core';
import type { Elements } from '../page/elements.ts';
import { focusedIn } from '../page/focus.ts';
import type { Session } from '../session/session.ts';
import { publish } from '../store.ts';
import { assignKeys } from '../input/controls.ts';
import { isSteering, proceed, seatFor, togglePause, trigger } from './presses.ts';

interface LayoutNavigator extends Navigator {
  keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}

/** Hears keys on the game's own element, so that it gets none unless it has the focus. */
export function listenToKeyboard<T extends Types>(
  session: Session<T>,
  elements: Elements,
  signal: AbortSignal,
  unsettle: () => void,
  onArrow: (code: string) => void,
): void {
  const { title, shown } = session;
  const { root } = elements;

  let escapeWasOurs = false;

  function learnKeyNames(names: Iterable<[string, string]>): void {
    const letters = [...names].filter(([code, key]) => code.startsWith('Key') && key.length === 1);
    const learnt = Object.fromEntries(letters.map(([code, key]) => [code, key.toUpperCase()]));
    publish(shown, { keyNames: { ...shown.getState().keyNames, ...learnt } });
  }

  /** Acts on a key, and says whether it was the game's. */
  function handle({ code, repeat }: KeyboardEvent): boolean {
    const focused = focusedIn(root);
    const control = focused === root ? null : focused;
    const confirms = code === 'Enter' || code === 'NumpadEnter' || code === 'Space';
    const arrow = code.startsWith('Arrow');
    const isUpOrDown = code === 'ArrowUp' || code === 'ArrowDown';
    const { sheet, settling } = shown.getState();
    const action = assignKeys(title.controls, shown.getState()).get(code) ?? '';
    const binding = title.controls.bindings[action];
    if (settling && (binding || arrow || confirms)) {
      // Whoever still presses the game's keys has not seen that it is over.
      if (binding && !repeat && !code.endsWith('Enter')) unsettle();
      return true;
    }
    if (control?.localName === 'input' && !isUpOrDown && code !== 'Escape') return false;
    if (control && (confirms || (isUpOrDown && control.matches('[data-scrolls]')))) return false;

    const phase = session.phase();
    if (binding && isSteering(session)) {
      if (!repeat) trigger(session, code, seatFor(session, binding.second), binding);
    } else if (action === 'pause' && (phase === 'playing' || phase === 'paused' || sheet)) {
      if (!repeat) togglePause(session);
    } else if (action === 'mute') {
      if (!repeat) session.toggleMute();
    } else if (arrow) {
      // A visitor who is only passing can still scroll, and a player's last keys press nothing.
      if (phase === 'ready' && !control) return false;
      if (!repeat && (control || !isSteering(session) || title.rules.targets)) onArrow(code);
    } else if (confirms) {
      // Space may still be hammered when a run ends, and must not skip the result.
      if (!repeat && !(code === 'Space' && phase === 'ended')) proceed(session);
    } else {
      return false;
    }
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // Escape pauses, and the next is for whatever the game stands in. One that is held is still the first.
    if (event.code === 'Escape') {
      escapeWasOurs = event.repeat
        ? escapeWasOurs
        : session.phase() === 'playing' || shown.getState().sheet !== null;
      if (!escapeWasOurs) return;
    }
    learnKeyNames([[event.code, event.key]]);
    if (!handle(event)) return;
    event.preventDefault();
    // The page's own one-letter shortcuts should not fire while someone plays.
    event.stopImmediatePropagation();
  }

  function onKeyUp({ code, key }: KeyboardEvent): void {
    // While Command is down, macOS does not report other keys going up.
    if (key === 'Meta') session.input.release();
    else session.input.lift(code);
  }

  root.addEventListener('keydown', (event) => event.code !== 'Escape' && onKeyDown(event), { signal });
  // Dialogs listen for Escape on the document, before it gets to the game.
  root.ownerDocument.defaultView?.addEventListener(
    'keydown',
    (event) => event.code === 'Escape' && focusedIn(root) && onKeyDown(event),
    { signal, capture: true },
  );
  root.addEventListener('keyup', onKeyUp, { signal });
  // Only Chromium tells, and not in a frame. Elsewhere each key's name is learnt as it is pressed.
  (navigator as LayoutNavigator).keyboard?.getLayoutMap().then(learnKeyNames, () => {});
}
