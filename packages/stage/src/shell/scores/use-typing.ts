import { useLayoutEffect } from 'react';
import { assignKeys } from '../../input/controls.ts';
import { focusedIn } from '../../page/focus.ts';
import { openSheet } from '../../session/sheets.ts';
import { useShell } from '../context.ts';

const LETTER = /^([\p{L}\p{N}]|Process|Dead)$/u;

/** Lets a letter begin a name for the score that was just made. The field takes the focus in time to get it. */
export function useTyping(): void {
  const { session, elements } = useShell();
  useLayoutEffect(() => {
    const { root } = elements;
    const { controls } = session.title;
    function onKeyDown(event: KeyboardEvent): void {
      const shown = session.shown.getState();
      if (shown.standings.latest?.fate !== 'naming' || !LETTER.test(event.key)) return;
      const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
      const isPlaying =
        event.repeat ||
        (shown.settling && controls.bindings[assignKeys(controls, shown).get(event.code) ?? '']);
      if (isShortcut || isPlaying || focusedIn(root)?.localName === 'input') return;
      openSheet(session, { kind: 'scores', naming: true });
      // Neither the game's own keys nor the page's one-letter shortcuts should hear it.
      event.stopImmediatePropagation();
    }
    root.addEventListener('keydown', onKeyDown, true);
    return () => root.removeEventListener('keydown', onKeyDown, true);
  }, [session, elements]);
}
