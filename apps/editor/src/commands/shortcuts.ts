import { endBurst } from '../state/document.ts';
import { cancel, isGesturing, release } from '../state/gesture.ts';
import { isForSomethingElse } from './focus.ts';
import { COMMANDS, applies, type Command } from './table.ts';

const IS_MAC = /Mac|iP(hone|ad)/.test(navigator.userAgent);

/** The keys of a shortcut, as this keyboard prints them. */
export function keycapsOf(shortcut: string): string[] {
  return shortcut
    .split(/(?<=.)\+/)
    .map((key) => (key === 'Mod' ? (IS_MAC ? '⌘' : 'Ctrl') : key === 'Escape' ? 'Esc' : key));
}

export function shortcutOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Shift is part of how a sign such as ? is typed, and only counts with a letter.
  const isLetter = /^[a-z]$/i.test(key);
  return [(ctrlKey || metaKey) && 'Mod', isLetter && shiftKey && 'Shift', isLetter ? key.toUpperCase() : key]
    .filter(Boolean)
    .join('+');
}

/** A gesture that is under way ends first, so that a command never works on half of one. */
export function runCommand(command: Command): void {
  release();
  if (applies(command) && (command.isEnabled?.() ?? true)) void command.run();
}

export function listenToShortcuts(): void {
  addEventListener('focusin', endBurst);
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && isGesturing()) return cancel();
    const shortcut = shortcutOf(event);
    const command = Object.values(COMMANDS).find(
      ({ keys, isNative }) => !isNative && keys?.includes(shortcut),
    );
    const isInMenu = event.target instanceof Element && event.target.closest('[role=menu], .popover');
    // Saving works from a field too, or the browser would offer to save the page.
    const isTaken =
      command !== COMMANDS.save && (isForSomethingElse(event) || isInMenu || event.defaultPrevented);
    if (!command || event.altKey || isTaken) return;
    event.preventDefault();
    runCommand(command);
  });
}
