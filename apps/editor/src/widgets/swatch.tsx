import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { Picture } from './picture.tsx';

export interface SwatchProps {
  label: string;
  hint?: string;
  /** Without it, the swatch is for making another. */
  source?: HTMLCanvasElement;
  /** Whether the picture is the middle of three cells by three. */
  isCropped?: boolean;
  isOn?: boolean;
  named?: boolean;
  onPress: () => void;
}

export function Swatch({ label, hint, source, isCropped, isOn, named, onPress }: SwatchProps): ReactElement {
  return (
    <TooltipTrigger delay={300} closeDelay={0} isDisabled={named}>
      <Button
        className={source ? 'swatch' : 'swatch vacant'}
        aria-label={label}
        aria-pressed={isOn}
        onPress={onPress}
      >
        <span className="swatch-window">
          {source ? (
            <Picture source={source} className={isCropped ? 'sprite' : 'look'} />
          ) : (
            <Plus aria-hidden />
          )}
        </span>
        {named && label}
      </Button>
      <Tooltip className="tooltip" offset={6}>
        {label}
        {hint && <small>{hint}</small>}
      </Tooltip>
    </TooltipTrigger>
  );
}
