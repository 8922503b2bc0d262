import type { ReactElement } from 'react';
import { Tool } from '../buttons.tsx';
import { SHEET_ICONS } from '../sheet-icons.ts';

interface PagerProps {
  name: string;
  /** What its two buttons are called. */
  labels: [previous: string, next: string];
  /** Without it there is only the name. */
  onTurn?: ((step: number) => void) | false;
}

export function Pager({ name, labels: [previous, next], onTurn }: PagerProps): ReactElement {
  return (
    <div className="pa-row pa-boards">
      {onTurn && <Tool icon={SHEET_ICONS.previous} label={previous} onPress={() => onTurn(-1)} />}
      <p aria-live="polite">{name}</p>
      {onTurn && <Tool icon={SHEET_ICONS.next} label={next} onPress={() => onTurn(1)} />}
    </div>
  );
}
