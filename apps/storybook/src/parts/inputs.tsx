import { useId, useState, type ComponentProps, type ReactElement } from 'react';

interface DraftProps extends Pick<
  ComponentProps<'input'>,
  'aria-label' | 'inputMode' | 'maxLength' | 'placeholder' | 'spellCheck'
> {
  value: string;
  /** Makes it a text area. */
  rows?: number;
  onType?: (text: string) => void;
  /** Called on leaving the field, or at Enter, if anything was typed. */
  onDone?: (text: string) => void;
}

/** Shows what is typed for as long as it is being typed, whatever becomes of the value. */
export function DraftInput({ value, rows, onType, onDone, ...rest }: DraftProps): ReactElement {
  const [draft, setDraft] = useState<string | null>(null);
  function finish(): void {
    if (draft !== null) onDone?.(draft);
    setDraft(null);
  }
  const shared = {
    ...rest,
    dir: 'auto',
    value: draft ?? value,
    onBlur: finish,
    onChange({ target }: { target: { value: string } }): void {
      setDraft(target.value);
      onType?.(target.value);
    },
  };
  if (rows) return <textarea {...shared} rows={rows} />;
  return <input {...shared} type="text" onKeyDown={({ key }) => key === 'Enter' && finish()} />;
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

interface ChooserProps<Value> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, choices, value, onChange }: ChooserProps<Value>): ReactElement {
  return (
    <select
      aria-label={label}
      value={choices.findIndex((choice) => choice.value === value)}
      onChange={({ target }) => {
        const chosen = choices[target.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
    >
      {choices.map((choice, index) => (
        <option key={index} value={index}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

/** As many letters as fit side by side in the narrowest column of controls, with four for each gap. */
const MOST_LETTERS = 38;

/** A row of buttons if they fit, and otherwise a list. */
export function Chooser<Value>(props: ChooserProps<Value>): ReactElement {
  const name = useId();
  const { label, choices, value, onChange } = props;
  const letters = choices.reduce((sum, choice) => sum + choice.label.length + 4, 0);
  if (letters > MOST_LETTERS) return <Select {...props} />;
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {choices.map((choice, index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.label}
        </label>
      ))}
    </div>
  );
}

interface SwitchProps {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Switch({ label, value, onChange }: SwitchProps): ReactElement {
  return (
    <input
      type="checkbox"
      role="switch"
      aria-label={label}
      checked={value}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

export function RemoveButton({ label, onClick }: { label: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden>
        <path d="m4 4 8 8m0-8-8 8" />
      </svg>
    </button>
  );
}
