import type { ReactElement } from 'react';
import { Button } from '../buttons.tsx';
import { Icon } from '../icons.tsx';

/** A button of a crowded row, which has only an icon. */
export function SquareButton({
  icon,
  label,
  onPress,
}: {
  icon: string;
  label: string;
  onPress: () => void;
}): ReactElement {
  return (
    <Button className="pa-button pa-square" aria-label={label} title={label} onPress={onPress}>
      <Icon path={icon} />
    </Button>
  );
}
