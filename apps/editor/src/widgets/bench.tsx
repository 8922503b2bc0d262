import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, type ComponentProps, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { shortcutOf } from '../commands/shortcuts.ts';
import { COMMANDS } from '../commands/table.ts';
import { redo, undo, useDocument } from '../state/document.ts';
import { goBack, useView } from '../state/view.ts';
import { IconButton } from './icon-button.tsx';
import { Sheet } from './sheet.tsx';

/** Hears keys before any control does. The listener says whether it took one. */
export function useKeys(listener: (shortcut: string, event: KeyboardEvent) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isInList = event.target instanceof Element && event.target.closest('.popover');
    if (!isInList && !event.altKey && listener(shortcutOf(event), event)) event.preventDefault();
  });
  useEffect(() => {
    const life = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(event), { capture: true, signal: life.signal });
    return () => life.abort();
  }, []);
}

/** The history when the level was last in sight. One dialog may have led to another since. */
let first = useDocument.getState().history;
useView.subscribe((now, before) => {
  if (now.dialog && !before.dialog) first = useDocument.getState().history;
});

/** Only what was done here is undone here, as the rest of the level is out of sight. */
function Travel(): ReactElement {
  const history = useDocument((state) => state.history);
  const canUndo = history.past.length > first.past.length;
  const canRedo = history.future.length > 0 && history.future.at(-1) !== first.future.at(-1);
  useKeys((shortcut) => {
    const [isUndo, isRedo] = [COMMANDS.undo, COMMANDS.redo].map(({ keys }) => keys?.includes(shortcut));
    if (isUndo && canUndo) undo();
    if (isRedo && canRedo) redo();
    return Boolean(isUndo || isRedo);
  });
  return (
    <>
      <IconButton icon={Undo2} label="Undo" shortcut="Mod+Z" isDisabled={!canUndo} onPress={undo} />
      <IconButton icon={Redo2} label="Redo" shortcut="Mod+Shift+Z" isDisabled={!canRedo} onPress={redo} />
    </>
  );
}

/** A dialog whose every change is an edit of the level, so that there is nothing to accept or to lose. */
export function Bench(
  props: Pick<ComponentProps<typeof Sheet>, 'title' | 'size' | 'children'>,
): ReactElement {
  const ending = (
    <>
      <Travel />
      <Button className="button primary" onPress={goBack}>
        Done
      </Button>
    </>
  );
  return <Sheet {...props} ending={ending} />;
}
