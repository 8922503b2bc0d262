// A control for each kind of field that is not data. None can give a value that its field does not allow.
import { clamp, type FieldKind } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { Chooser, DraftInput, RemoveButton, Select, Switch } from '../../parts/inputs.tsx';
import { asLabel } from '../../parts/words.ts';

type Kind<Type> = FieldKind & { type: Type };

interface KindProps<Of = FieldKind> {
  label: string;
  kind: Of;
  /** Null while it is left out. */
  value: unknown;
  /** Whether it may be left out with no value in its place. */
  mayBeEmpty?: boolean;
  isListed?: boolean;
  onChange: (value: unknown) => void;
}

/** A slider over more than this is of no use. */
const WIDEST_SLIDER = 100_000;

function firstOf(kind: FieldKind): unknown {
  if (kind.type === 'choice') return kind.choices[0];
  return 'lowest' in kind ? kind.lowest : kind.type === 'flag' ? false : '';
}

function NumberControl({
  label,
  kind,
  value,
  mayBeEmpty,
  onChange,
}: KindProps<Kind<'number' | 'whole'>>): ReactElement {
  const { type, lowest, highest } = kind;
  const step = type === 'whole' ? 1 : lowest % 1 !== 0 || highest <= 1 ? 0.1 : 0.5;
  /** What is on its way to a number in range, as 1 is to 12, changes nothing until it is finished. */
  function take(text: string, isFinished: boolean): void {
    if (text.trim() === '') return mayBeEmpty ? onChange(null) : undefined;
    const typed = Number(text.replace(',', type === 'whole' ? '' : '.'));
    const nearest = clamp(type === 'whole' ? Math.round(typed) : typed, lowest, highest);
    if (!Number.isNaN(typed) && (isFinished || nearest === typed)) onChange(nearest + 0);
  }
  return (
    <div className="slider">
      {highest - lowest <= WIDEST_SLIDER && (
        <input
          type="range"
          aria-label={label}
          min={lowest}
          max={highest}
          step={step}
          value={Number(value)}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
      <DraftInput
        aria-label={label}
        inputMode={type === 'whole' ? 'numeric' : 'decimal'}
        placeholder={mayBeEmpty ? 'None' : undefined}
        value={typeof value === 'number' ? String(value) : ''}
        onType={(text) => take(text, false)}
        onDone={(text) => take(text, true)}
      />
    </div>
  );
}

function NumberOrWord(props: KindProps<Kind<'number' | 'whole'>>): ReactElement {
  const { label, kind, value, onChange } = props;
  if (!kind.or) return <NumberControl {...props} />;
  const isWord = typeof value === 'string';
  const number = isWord ? Math.round((kind.lowest + kind.highest) / 2) : value;
  const choices = [
    ...kind.or.map((word) => ({ value: word, label: asLabel(word) })),
    { value: number, label: 'Fixed' },
  ];
  return (
    <>
      <Chooser label={label} choices={choices} value={value} onChange={onChange} />
      {!isWord && <NumberControl {...props} />}
    </>
  );
}

function ChoiceControl({
  label,
  kind,
  value,
  mayBeEmpty,
  isListed,
  onChange,
}: KindProps<Kind<'choice'>>): ReactElement {
  const choices = [
    ...(mayBeEmpty ? [{ value: null, label: 'None' }] : []),
    ...kind.choices.map((choice) => ({ value: choice, label: asLabel(String(choice)) })),
  ];
  const Shown = isListed ? Select : Chooser;
  return <Shown<unknown> label={label} choices={choices} value={value} onChange={onChange} />;
}

function ListControl({ label, kind, value, onChange }: KindProps<Kind<'list'>>): ReactElement {
  const items: unknown[] = Array.isArray(value) ? value : [];
  return (
    <>
      {items.map((item, place) => (
        <div key={place} className="list-item">
          <KindControl
            label={`${label} ${place + 1}`}
            kind={kind.of}
            value={item}
            isListed
            onChange={(next) => onChange(items.with(place, next))}
          />
          {items.length > kind.fewest && (
            <RemoveButton
              label={`Remove number ${place + 1}`}
              onClick={() => onChange(items.toSpliced(place, 1))}
            />
          )}
        </div>
      ))}
      {items.length < kind.most && (
        <button type="button" onClick={() => onChange([...items, firstOf(kind.of)])}>
          Add one
        </button>
      )}
    </>
  );
}

export function KindControl({ kind, ...props }: KindProps): ReactElement | null {
  const { label, value, mayBeEmpty, onChange } = props;
  switch (kind.type) {
    case 'number':
    case 'whole':
      return <NumberOrWord {...props} kind={kind} />;
    case 'choice':
      return <ChoiceControl {...props} kind={kind} />;
    case 'list':
      return <ListControl {...props} kind={kind} />;
    case 'flag':
      return <Switch label={label} value={value === true} onChange={onChange} />;
    case 'text':
      return (
        <DraftInput
          aria-label={label}
          maxLength={kind.longest}
          value={typeof value === 'string' ? value : ''}
          onType={(text) => onChange(text === '' && mayBeEmpty ? null : text)}
        />
      );
    case 'data':
      return null;
  }
}
