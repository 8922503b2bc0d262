import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { Keycaps } from './command-button.tsx';

interface Props {
  icon: LucideIcon;
  label: string;
  /** What the tooltip says, where the label also says what it is done to. */
  tip?: string;
  shortcut?: string;
  isOn?: boolean;
  isDisabled?: boolean;
  onPress: () => void;
}

export function IconButton({
  icon: Icon,
  label,
  tip = label,
  shortcut,
  isOn,
  isDisabled,
  onPress,
}: Props): ReactElement {
  return (
    <TooltipTrigger delay={400} closeDelay={0}>
      <Button
        className="button icon"
        aria-label={label}
        aria-pressed={isOn}
        isDisabled={isDisabled}
        onPress={onPress}
      >
        <Icon aria-hidden />
      </Button>
      <Tooltip className="tooltip" offset={6}>
        {tip}
        <Keycaps shortcut={shortcut} />
      </Tooltip>
    </TooltipTrigger>
  );
}
