// What tooling/browsers.test.ts must find. Nothing runs it.
import { css } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';

export function wipe(context: CanvasRenderingContext2D, form: HTMLFormElement, signal: AbortSignal): unknown[] {
  context.reset();
  // The same name, but as old as forms.
  form.reset();
  form.addEventListener('scrollend', () => form.focus({ focusVisible: true }));
  const { wakeLock } = navigator;
  return [AbortSignal.any([signal]), Object.groupBy([], String), requestIdleCallback, /[a]/v, wakeLock];
}

export const CSS: string = css`
  p {
    margin: ${2 + 2}px;
  }
`;

export const Pane = (): ReactElement => <div style={{ backdropFilter: 'blur(2px)' }} />;
