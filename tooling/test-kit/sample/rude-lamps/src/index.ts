import { createElement, useEffect, type ComponentProps, type ReactElement } from 'react';
import { Lamps } from '../../lamps/src/index.ts';
import { SINS } from './sins.ts';

/** The sample title with one bad habit, to show that the shared suite notices. */
export function RudeLamps({ sin, ...props }: ComponentProps<typeof Lamps> & { sin: string }): ReactElement {
  useEffect(() => {
    const root = host.container.querySelector<HTMLElement>('[data-arcade]');
    if (root) SINS[sin]?.(root);
  }, [sin]);
  return createElement(Lamps, props);
}
