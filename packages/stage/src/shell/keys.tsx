import type { ReactElement } from 'react';
import { assignKeys, nameKey } from '../input/controls.ts';
import type { Device } from '../session/shown.ts';
import { useShell } from './context.ts';

/** Keycaps for some actions, after the host's remapping and as this keyboard prints them. */
export function Keys({ actions }: { actions: readonly string[] }): ReactElement {
  const { title, shown } = useShell();
  const assigned = [...assignKeys(title.controls, shown)];
  const words: Partial<Record<string, string>> = shown.text;
  return (
    <span className="pa-keys">
      {actions.map((action) => {
        const [code] = assigned.find(([, each]) => each === action) ?? [];
        const name = code && nameKey(code, shown.keyNames);
        return name && <kbd key={action}>{words[`key${name}`] ?? name}</kbd>;
      })}
    </span>
  );
}

/** What the visitor used last, so that a hint can speak of that. */
export function useDevice(): Device {
  return useShell().shown.device;
}
