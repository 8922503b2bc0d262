import { useView } from '../state/view.ts';

export function isInField({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches('input:not([type=checkbox], [type=color]), textarea, select')
  );
}

/** Whether a key or a copy belongs to a field or a dialog, and not to the level. */
export function isForSomethingElse(event: Event): boolean {
  return useView.getState().dialog !== null || isInField(event);
}
