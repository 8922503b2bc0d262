import { LONGEST_MESSAGE } from '@pocket-arcade/core';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Input, Label, NumberField } from 'react-aria-components';

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** `fewestKills` becomes "Fewest kills". */
export function inWords(name: string): string {
  return name
    .replaceAll(/(?<=[a-z])(?=[A-Z\d])|-/g, ' ')
    .toLowerCase()
    .replace(/^./, (letter) => letter.toUpperCase());
}

function Labelled({
  label,
  wide,
  children,
}: {
  label: string;
  wide?: boolean;
  children: (id: string) => ReactNode;
}): ReactElement {
  const id = useId();
  return (
    <div className={wide ? 'field wide' : 'field'}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function NumberInput({
  label,
  value,
  onChange,
  lowest,
  highest,
  whole = true,
}: Props<number> & { lowest: number; highest: number; whole?: boolean }): ReactElement {
  return (
    <NumberField
      className="field"
      value={value}
      minValue={lowest}
      maxValue={highest}
      formatOptions={{ maximumFractionDigits: whole ? 0 : 3, useGrouping: false }}
      isWheelDisabled
      onChange={(next) => Number.isNaN(next) || onChange(next + 0)}
    >
      <Label>{label}</Label>
      <Input className="input" />
    </NumberField>
  );
}

export function TextInput({
  label,
  value,
  onChange,
  lines = 1,
}: Props<string> & { lines?: number }): ReactElement {
  const Tag = lines > 1 ? 'textarea' : 'input';
  return (
    <Labelled label={label} wide={lines > 1}>
      {(id) => (
        <Tag
          id={id}
          className="input"
          rows={lines}
          maxLength={LONGEST_MESSAGE}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Labelled>
  );
}

export function ChoiceInput<Value extends string>({
  label,
  value,
  onChange,
  choices,
}: Props<Value> & { choices: readonly Value[] }): ReactElement {
  return (
    <Labelled label={label}>
      {(id) => (
        <select
          id={id}
          className="input"
          value={value}
          onChange={({ target }) => onChange(choices[target.selectedIndex] ?? value)}
        >
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {inWords(choice)}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function FlagInput({ label, value, onChange }: Props<boolean>): ReactElement {
  return (
    <Labelled label={label}>
      {(id) => (
        <input id={id} type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      )}
    </Labelled>
  );
}

const FIRST_TINT = '#d9c48f';

export function TintInput({ label, value, onChange }: Props<string | null>): ReactElement {
  return (
    <>
      <FlagInput label={label} value={value !== null} onChange={(on) => onChange(on ? FIRST_TINT : null)} />
      {value && (
        <Labelled label="Colour">
          {(id) => (
            <input
              id={id}
              className="input"
              type="color"
              value={value}
              onChange={({ target }) => onChange(target.value)}
            />
          )}
        </Labelled>
      )}
    </>
  );
}
