import type { ButtonHTMLAttributes, MouseEvent, ReactElement, ReactNode } from 'react';
import { focusQuietly } from '../page/focus.ts';
import { useShell } from './context.ts';
import { ICONS, Icon } from './icons.tsx';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  onPress: () => void;
}

/** After a click or a tap the keyboard goes back to the game, so that Space does not press it again. */
export function Button({ onPress, className = 'pa-button', ...rest }: ButtonProps): ReactElement {
  const { root } = useShell().elements;
  function onClick(event: MouseEvent): void {
    event.stopPropagation();
    if (event.detail > 0) focusQuietly(root);
    onPress();
  }
  return <button type="button" className={className} onClick={onClick} {...rest} />;
}

/** The one thing to do next on a screen. */
export function PrimaryButton({ icon, children, ...rest }: ButtonProps & { icon: string }): ReactElement {
  return (
    <Button className="pa-button pa-primary" {...rest}>
      <Icon path={icon} />
      {children}
    </Button>
  );
}

export function PlayButton({ children }: { children?: ReactNode }): ReactElement {
  const { session, t } = useShell();
  return (
    <PrimaryButton icon={ICONS.play} onPress={session.start}>
      {children ?? t('play')}
    </PrimaryButton>
  );
}

/** An icon in the bar. */
export function Tool({ icon, label, ...rest }: ButtonProps & { icon: string; label: string }): ReactElement {
  return (
    <Button className="pa-tool" aria-label={label} title={label} {...rest}>
      <Icon path={icon} />
    </Button>
  );
}

export interface ChoiceProps<Value extends string | number> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  nameOf: (value: Value) => ReactNode;
  onChoose: (value: Value) => void;
}

/** A row of values of which one is chosen. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactElement {
  const { label, values, chosen, nameOf, onChoose } = props;
  return (
    <div className="pa-choice" role="group" aria-label={label}>
      {values.map((value) => (
        <Button key={value} className="" aria-pressed={value === chosen} onPress={() => onChoose(value)}>
          {nameOf(value)}
        </Button>
      ))}
    </div>
  );
}
