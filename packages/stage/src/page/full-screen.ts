import { css } from '../css.ts';
import type { Elements } from './elements.ts';

/** To be nested in the cabinet's rule. */
export const FULL_SCREEN_CSS: string = css`
  [data-fills]:has(> &) {
    isolation: auto;
    overflow: visible;
  }
  :fullscreen:has(> &) {
    border-radius: 0;
  }
  [data-fills] > & {
    position: fixed;
    z-index: 2147483647;
    touch-action: none;
  }
`;

export interface FullScreen {
  toggle: () => void;
}

/** Real full screen where there is one. On an iPhone, or where it is refused, the game fills the window instead. */
export function createFullScreen(
  { root, cabinet }: Elements,
  signal: AbortSignal,
  onChange: (isFull: boolean) => void,
): FullScreen {
  const page = root.ownerDocument;
  let fills = false;

  function fill(wanted: boolean): void {
    if (wanted === fills || (wanted && signal.aborted)) return;
    fills = wanted;
    // The root keeps the game's place in the page. As a popover, no ancestor can clip or cover the cabinet.
    root.toggleAttribute('data-fills', fills);
    if (fills) cabinet.setAttribute('popover', 'manual');
    else cabinet.removeAttribute('popover');
    if (fills && 'showPopover' in cabinet) cabinet.showPopover();
    onChange(fills);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!fills || event.code !== 'Escape') return;
    event.preventDefault();
    fill(false);
  }

  root.addEventListener('fullscreenchange', () => onChange(root.matches(':fullscreen')), { signal });
  root.addEventListener('keydown', onKeyDown, { signal });
  signal.addEventListener('abort', () => fill(false));
  return {
    toggle() {
      if (fills) fill(false);
      else if (!page.fullscreenEnabled || !root.requestFullscreen) fill(true);
      else if (root.matches(':fullscreen')) page.exitFullscreen().catch(() => {});
      else root.requestFullscreen().catch(() => fill(true));
    },
  };
}
