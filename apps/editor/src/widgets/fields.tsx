import { LONGEST_MESSAGE, STORY_LIMITS, clamp } from '@pocket-arcade/core';
import { useId, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { inWords } from '../document/names.ts';

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Labelled({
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

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };
const DECIMALS = 3;

/** With a point or a comma. Null for what is not a number, or not yet. */
function readNumber(text: string): number | null {
  const plain = text.trim().replace(',', '.').replace('−', '-');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}

/**
 * Takes effect as it is typed, and leaves the text alone until the focus goes. A number out of range counts as the
 * nearest in range, and text that is no number gives back the value from before the typing.
 */
export function NumberInput({
  label,
  value,
  onChange,
  lowest,
  highest,
  whole = true,
}: Props<number> & { lowest: number; highest: number; whole?: boolean }): ReactElement {
  const [typing, setTyping] = useState<{ text: string; before: number } | null>(null);
  const text = typing?.text ?? String(value);
  const nearest = (number: number): number =>
    Number(clamp(number, lowest, highest).toFixed(whole ? 0 : DECIMALS)) + 0;
  const typed = readNumber(text);
  const isWrong = typing !== null && (typed === null ? /[^-−+.,\s]/.test(text) : typed !== nearest(typed));

  function change(next: number): void {
    if (next !== value) onChange(next);
  }

  function onType(next: string): void {
    const before = typing?.before ?? value;
    const number = readNumber(next);
    setTyping({ text: next, before });
    change(number === null ? before : nearest(number));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    setTyping(null);
    change(nearest(value + step));
  }

  return (
    <Labelled label={label}>
      {(id) => (
        <>
          <input
            id={id}
            className="input"
            role="spinbutton"
            // A phone's number pad has no minus.
            inputMode={lowest < 0 ? 'text' : whole ? 'numeric' : 'decimal'}
            autoComplete="off"
            aria-valuenow={value}
            aria-valuemin={lowest}
            aria-valuemax={highest}
            aria-invalid={isWrong}
            aria-describedby={isWrong ? `${id}-range` : undefined}
            value={text}
            onChange={({ target }) => onType(target.value)}
            onKeyDown={onKeyDown}
            onBlur={() => setTyping(null)}
          />
          {isWrong && (
            <small id={`${id}-range`} className="tooltip range">
              {whole ? 'A whole number' : 'A number'} from {lowest} to {highest}
            </small>
          )}
        </>
      )}
    </Labelled>
  );
}

interface TextProps extends Props<string> {
  placeholder?: string;
  longest?: number;
  /** Gives the text its proper form once it has been typed. */
  tidy?: (text: string) => string;
}

export function TextInput({
  label,
  value,
  onChange,
  placeholder,
  longest = LONGEST_MESSAGE,
  tidy,
  lines = 1,
}: TextProps & { lines?: number }): ReactElement {
  const Tag = lines > 1 ? 'textarea' : 'input';
  return (
    <Labelled label={label} wide={lines > 1}>
      {(id) => (
        <Tag
          id={id}
          className="input"
          rows={lines}
          maxLength={longest}
          placeholder={placeholder}
          value={value}
          onChange={({ target }) => onChange(target.value)}
          onBlur={() => tidy && tidy(value) !== value && onChange(tidy(value).slice(0, longest))}
        />
      )}
    </Labelled>
  );
}

/** Takes effect as it is typed, for as long as the text will do. While it will not, the name is what it was. */
export function NameInput({
  label,
  value,
  onChange,
  faultOf = () => null,
  tidy = (text) => text.trim(),
  longest = STORY_LIMITS.name,
}: TextProps & { faultOf?: (name: string) => string | null }): ReactElement {
  const [typed, setTyped] = useState<{
    text: string;
    before: string;
    given: string;
    fault: string | null;
  } | null>(null);
  // An undo may have changed the name since.
  const typing = typed?.given === value ? typed : null;

  function onType(text: string): void {
    const before = typing?.before ?? value;
    const fault = faultOf(tidy(text));
    const given = fault ? before : tidy(text);
    setTyped({ text, before, given, fault });
    if (given !== value) onChange(given);
  }

  return (
    <Labelled label={label}>
      {(id) => (
        <>
          <input
            id={id}
            className="input"
            autoComplete="off"
            maxLength={longest}
            aria-invalid={Boolean(typing?.fault)}
            aria-describedby={typing?.fault ? `${id}-fault` : undefined}
            value={typing?.text ?? value}
            onChange={({ target }) => onType(target.value)}
            onBlur={() => setTyped(null)}
          />
          {typing?.fault && (
            <small id={`${id}-fault`} className="tooltip range">
              {typing.fault}
            </small>
          )}
        </>
      )}
    </Labelled>
  );
}

export function ChoiceInput<Value extends string>({
  label,
  value,
  onChange,
  choices,
  wordsOf = inWords,
}: Props<Value> & { choices: readonly Value[]; wordsOf?: (choice: Value) => string }): ReactElement {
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
              {wordsOf(choice)}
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
