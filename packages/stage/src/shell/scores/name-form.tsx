import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { focusQuietly } from '../../page/focus.ts';
import { storeName } from '../../storage/last-name.ts';
import { LONGEST_NAME } from '../../storage/scores.ts';
import { Button } from '../buttons.tsx';
import { useSheet } from '../use-sheet.ts';

interface NameFormProps {
  name: string;
  onName: (name: string) => void;
  onDone: () => void;
}

/** It takes the focus as it appears, so that typing replaces the name that it offers. */
export function NameForm({ name, onName, onDone }: NameFormProps): ReactElement {
  const { session, elements, shown, t } = useSheet();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!field.current) return;
    focusQuietly(field.current);
    field.current.select();
    // Each opening of the sheet is a new wish to type.
  }, [shown.sheet]);

  function rename(next: string): void {
    const shelf = session.runs()?.shelf;
    if (shelf) storeName(shelf, next);
    onName(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    focusQuietly(elements.root);
    onDone();
  }

  // This is no form, since the host may have put the game inside one of its own.
  return (
    <div className="pa-row pa-naming">
      <input
        ref={field}
        className="pa-name"
        form=""
        aria-label={t('yourName')}
        placeholder={t('yourName')}
        defaultValue={name}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        spellCheck="false"
        enterKeyHint="done"
        onChange={({ target }) => rename(target.value.trim())}
        onKeyDown={onKeyDown}
      />
      <Button className="pa-button pa-primary" onPress={onDone}>
        {t('save')}
      </Button>
    </div>
  );
}
