import type { ReactElement } from 'react';
import { Autocomplete, Input, TextField, useFilter } from 'react-aria-components';
import { GROUPS } from '../commands/table.ts';
import { CommandMenu } from '../widgets/command-menu.tsx';
import { Sheet } from '../widgets/sheet.tsx';

export function CommandPalette(): ReactElement {
  const { contains } = useFilter({ sensitivity: 'base' });
  return (
    <Sheet title="Find a command" size="narrow">
      <Autocomplete filter={contains}>
        <TextField aria-label="Command" autoFocus>
          <Input className="input" placeholder="Type to search" />
        </TextField>
        <div className="results" tabIndex={0} role="group" aria-label="Results">
          <CommandMenu groups={GROUPS} />
        </div>
      </Autocomplete>
    </Sheet>
  );
}
