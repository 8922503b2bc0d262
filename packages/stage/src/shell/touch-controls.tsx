import type { PointerEvent, ReactElement } from 'react';
import { useShell } from './context.ts';
import { Icon } from './icons.tsx';

export interface HoldButtonProps {
  /** The seat's button that it holds down. */
  button: string;
  label: string;
  icon: string;
}

/** A touch control. It is left out of the tab order, as the keyboard has keys for the same. */
export function HoldButton({ button, label, icon }: HoldButtonProps): ReactElement {
  const { session } = useShell();
  const source = `touch ${button}`;
  function hold(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    session.input.hold(source, 0, button);
  }
  return (
    <button
      type="button"
      className="pa-button"
      style={{ touchAction: 'none' }}
      tabIndex={-1}
      aria-label={label}
      onPointerDownCapture={hold}
      onLostPointerCapture={() => session.input.lift(source)}
      onMouseDownCapture={(event) => event.preventDefault()}
    >
      <Icon path={icon} />
    </button>
  );
}
