// A file or text that is dropped or pasted opens as a level, unless an open dialog has a use for it.
import { useEffect, useEffectEvent } from 'react';

let receiver: ((file: File) => void) | null = null;

/** While the component is shown, whatever is dropped or pasted is for it. */
export function useIntake(receive: (file: File) => void): void {
  const onFile = useEffectEvent(receive);
  useEffect(() => {
    receiver = (file) => onFile(file);
    return () => void (receiver = null);
  }, []);
}

/** False if nothing is waiting for it. */
export function handOver(file: File): boolean {
  receiver?.(file);
  return receiver !== null;
}
