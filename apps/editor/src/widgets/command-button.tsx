import { useSyncExternalStore, type ReactElement } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { keycapsOf, runCommand } from '../commands/shortcuts.ts';
import { COMMANDS, applies, type CommandName } from '../commands/table.ts';
import { useDocument } from '../state/document.ts';
import { useView } from '../state/view.ts';

function subscribe(listener: () => void): () => void {
  const stops = [useDocument.subscribe(listener), useView.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

function useAnswer<Answer>(ask: () => Answer): Answer {
  return useSyncExternalStore(subscribe, ask);
}

export function Keycaps({ shortcut }: { shortcut: string | undefined }): ReactElement {
  return (
    <span className="keycaps">
      {shortcut && keycapsOf(shortcut).map((key) => <kbd key={key}>{key}</kbd>)}
    </span>
  );
}

interface Props {
  name: CommandName;
  /** `icon` shows the label only as a tooltip. */
  look?: 'icon' | 'plain' | 'outlined' | 'primary';
  placement?: 'top' | 'right' | 'bottom';
}

export function CommandButton({ name, look = 'icon', placement = 'bottom' }: Props): ReactElement | null {
  const command = COMMANDS[name];
  const isShown = useAnswer(() => applies(command));
  const isEnabled = useAnswer(() => command.isEnabled?.() ?? true);
  const isOn = useAnswer(() => command.isOn?.());
  if (!isShown) return null;
  return (
    <TooltipTrigger delay={400} closeDelay={0} isDisabled={look !== 'icon' && !command.keys}>
      <Button
        className={`button ${look}`}
        aria-label={command.label}
        aria-pressed={isOn}
        isDisabled={!isEnabled}
        onPress={() => runCommand(command)}
      >
        <command.icon aria-hidden />
        {look !== 'icon' && <span>{command.label}</span>}
      </Button>
      <Tooltip className="tooltip" placement={placement} offset={8}>
        {command.label}
        <Keycaps shortcut={command.keys?.[0]} />
      </Tooltip>
    </TooltipTrigger>
  );
}
