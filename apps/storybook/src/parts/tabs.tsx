import type { KeyboardEvent, ReactElement } from 'react';

interface TabsProps<Name extends string> {
  label: string;
  names: readonly Name[];
  chosen: Name;
  /** The id of the panel that the chosen tab shows. */
  panel: string;
  onChoose: (name: Name) => void;
}

export function Tabs<Name extends string>({
  label,
  names,
  chosen,
  panel,
  onChoose,
}: TabsProps<Name>): ReactElement {
  function move(event: KeyboardEvent<HTMLElement>): void {
    const at = names.indexOf(chosen);
    const places: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    const tab = [...event.currentTarget.querySelectorAll('button')].at(place % names.length);
    tab?.focus();
    tab?.click();
  }
  return (
    <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          aria-controls={name === chosen ? panel : undefined}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
