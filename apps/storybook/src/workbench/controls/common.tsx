// Controls for the props of every game that are data.
import { SHELL_KEYS, SHELL_TEXT, faultsOf, nameKey } from '@pocket-arcade/stage';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Fold } from '../../parts/fold.tsx';
import { Chooser, DraftInput, RemoveButton, Select } from '../../parts/inputs.tsx';
import { asLabel } from '../../parts/words.ts';
import type { Words } from '../bench.ts';
import { withEntry, type ControlProps } from './control.ts';

const COLOURS = ['background', 'ink', 'accent'] as const;
const FONTS = [
  { value: undefined, label: 'The game’s own font' },
  { value: 'system-ui, sans-serif', label: 'Sans serif' },
  { value: 'Georgia, serif', label: 'Serif' },
  { value: 'ui-monospace, monospace', label: 'Monospace' },
];

const palette = document.createElement('canvas').getContext('2d');

/** A colour input takes only six digits, which is how a canvas writes any solid colour. */
function inSixDigits(colour: string): string {
  if (!palette) return colour;
  palette.fillStyle = colour;
  return palette.fillStyle;
}

export function ThemeControl({ bench, value, offer }: ControlProps): ReactElement {
  const theme: Partial<Words> = Object(value);
  const set = (part: string, own: string | undefined): void => offer(() => withEntry(value, part, own));
  return (
    <>
      <div className="colours">
        {COLOURS.map((part) => (
          <label key={part}>
            <input
              type="color"
              value={inSixDigits(theme[part] ?? bench.title.theme[part])}
              onChange={({ target }) => set(part, target.value)}
            />
            {asLabel(part)}
          </label>
        ))}
      </div>
      <div className="list-item">
        <Select label="Font" choices={FONTS} value={theme['font']} onChange={(font) => set('font', font)} />
        {value !== null && (
          <RemoveButton label="Back to the game’s theme" onClick={() => offer(() => null)} />
        )}
      </div>
    </>
  );
}

export function TextControl({ bench, settings, value, offer }: ControlProps): ReactElement {
  const [sought, setSought] = useState('');
  // The game's own words come first, and stand in place of the shell's.
  const own: Words = { ...bench.title.text };
  const english: Words = { ...own, ...SHELL_TEXT, ...own };
  const usual: Words = { ...english, ...bench.locales[settings.language ?? ''] };
  const given: Partial<Words> = Object(value);

  function type(key: string, text: string): void {
    offer(() => {
      const [fault] = faultsOf({ [key]: text || undefined }, english, bench.sparePlaceholders);
      if (fault) throw new Error(fault);
      return withEntry(value, key, text || undefined);
    });
  }

  const field = (key: string): ReactElement => (
    <label key={key} className="field">
      <code>{key}</code>
      <DraftInput placeholder={usual[key]} value={given[key] ?? ''} onType={(text) => type(key, text)} />
    </label>
  );
  const keys = Object.keys(usual).filter((key) => key !== 'name');
  const isSought = (key: string): boolean =>
    `${key} ${usual[key]}`.toLowerCase().includes(sought.toLowerCase());
  return (
    <>
      {field('name')}
      <Fold heading={`The other ${keys.length} strings`}>
        <input
          type="search"
          aria-label="Find a string"
          placeholder="Find a string"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        <div className="strings">{keys.filter(isSought).map(field)}</div>
      </Fold>
    </>
  );
}

export function KeysControl({ bench, value, offer }: ControlProps): ReactElement {
  const given: Record<string, string | string[] | undefined> = Object(value);
  const own = Object.entries(bench.title.controls.bindings).map(
    ([action, { keys }]) => [action, keys] as const,
  );
  const set = (action: string, code: string | undefined): void => offer(() => withEntry(value, action, code));

  function press(action: string, event: KeyboardEvent): void {
    // Tab moves on, also with Shift, and a keyboard on a screen names no keys.
    if (['Tab', 'Shift', 'Unidentified'].includes(event.key) || event.code === '') return;
    event.preventDefault();
    set(action, event.code);
  }

  return (
    <Fold heading="Choose an action, and press a key">
      {[...own, ...Object.entries(SHELL_KEYS)].map(([action, keys]) => (
        <div key={action} className="list-item">
          <label className="key">
            {asLabel(action)}
            <input
              type="text"
              readOnly
              value={[given[action] ?? keys]
                .flat()
                .map((code) => nameKey(code, {}))
                .join('  ')}
              onKeyDown={(event) => press(action, event)}
            />
          </label>
          {given[action] && (
            <RemoveButton label="Back to the usual keys" onClick={() => set(action, undefined)} />
          )}
        </div>
      ))}
    </Fold>
  );
}

/** An attribute that says one of these means something other than a name. */
const NO_NAME = /^(false$|\s*[[{])/;

export function NamespaceControl({ bench, name, label, value, offer }: ControlProps): ReactElement {
  const keeps = value !== false;
  const usual = bench.defaults[name];
  const choices = [
    { value: true, label: 'Keep scores' },
    { value: false, label: 'Store nothing' },
  ];

  function type(text: string): void {
    offer(() => {
      if (NO_NAME.test(text)) throw new Error(`A namespace cannot be called ${text}.`);
      return text || null;
    });
  }

  return (
    <>
      <Chooser
        label={label}
        choices={choices}
        value={keeps}
        onChange={(chosen) => offer(() => chosen && null)}
      />
      {keeps && (
        <DraftInput
          aria-label="Namespace"
          placeholder={String(usual)}
          value={value === usual ? '' : String(value)}
          onType={type}
        />
      )}
    </>
  );
}
