import { Menu as MenuIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Header, Menu, MenuItem, MenuSection, MenuTrigger, Popover } from 'react-aria-components';
import { runCommand } from '../commands/shortcuts.ts';
import { commandsIn, type Command } from '../commands/table.ts';
import { closeDialog } from '../state/view.ts';
import { Keycaps } from './command-button.tsx';

export function CommandMenu({ groups }: { groups: readonly Command['group'][] }): ReactElement {
  function run(command: Command): void {
    closeDialog();
    runCommand(command);
  }
  return (
    <Menu className="menu" aria-label="Commands" renderEmptyState={() => 'No command has that name.'}>
      {groups.map((group) => (
        <MenuSection key={group} id={group}>
          <Header>{group}</Header>
          {commandsIn(group).map(([name, command]) => (
            <MenuItem
              key={name}
              id={name}
              textValue={command.label}
              isDisabled={command.isEnabled?.() === false}
              onAction={() => run(command)}
            >
              <command.icon aria-hidden />
              {command.label}
              <Keycaps shortcut={command.keys?.[0]} />
            </MenuItem>
          ))}
        </MenuSection>
      ))}
    </Menu>
  );
}

export function MainMenu(): ReactElement {
  return (
    <MenuTrigger>
      <Button className="button icon" aria-label="Menu">
        <MenuIcon aria-hidden />
      </Button>
      <Popover className="popover" placement="bottom start">
        <CommandMenu groups={['File', 'Level', 'Edit', 'View']} />
      </Popover>
    </MenuTrigger>
  );
}
