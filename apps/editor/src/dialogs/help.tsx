import type { ReactElement } from 'react';
import { GROUPS, commandsIn } from '../commands/table.ts';
import { Keycaps } from '../widgets/command-button.tsx';
import { Elsewhere } from '../widgets/elsewhere.tsx';
import { Sheet } from '../widgets/sheet.tsx';

type Row = readonly [what: string, shortcut: string | undefined];

const ON_THE_CANVAS: Row[] = [
  ['Pan', 'Space+Drag'],
  ['Zoom to the pointer', 'Mod+Wheel'],
  ['Pan and zoom by touch', 'Two fingers'],
  ['Erase', 'Right button'],
  ['Pick', 'Alt+Click'],
  ['Move the cursor', 'Arrows'],
  ['Click at the cursor', 'Enter'],
  ['Drag the cursor', 'Shift+Arrows'],
  ['Move the selection', 'Alt+Arrows'],
];

export function HelpDialog(): ReactElement {
  const groups = GROUPS.map((group): [string, Row[]] => [
    group,
    commandsIn(group).map(([, { label, keys }]) => [label, keys?.[0]]),
  ]);
  return (
    <Sheet title="Help">
      <div className="help" tabIndex={0} role="group" aria-label="Shortcuts">
        {[['On the canvas', ON_THE_CANVAS] as const, ...groups].map(([title, rows]) => (
          <div key={title}>
            <h3>{title}</h3>
            <dl>
              {rows
                .filter(([, shortcut]) => shortcut)
                .map(([what, shortcut]) => (
                  <div key={what}>
                    <dt>{what}</dt>
                    <dd>
                      <Keycaps shortcut={shortcut} />
                    </dd>
                  </div>
                ))}
            </dl>
          </div>
        ))}
      </div>
      <Elsewhere />
    </Sheet>
  );
}
