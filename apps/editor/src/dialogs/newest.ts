import { flushSync } from 'react-dom';

/** Adds an entry to the open dialog's list, and selects its name, so that typing replaces it. */
export function andSelectLast(add: () => void): void {
  flushSync(add);
  const name = document.querySelector<HTMLInputElement>('.entries > :last-child input');
  name?.focus();
  name?.select();
}
