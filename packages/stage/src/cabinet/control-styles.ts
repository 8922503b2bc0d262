import { css } from '../css.ts';

/** Buttons, choices and keycaps. */
export const CONTROLS_CSS: string = css`
  .pa-button,
  .pa-name {
    min-width: 44px;
    min-height: max(44px, 2.6em);
    padding: 0 1.1em;
    border-radius: var(--pa-radius);
    border: 2px solid var(--pa-line);
    background: var(--pa-background);
  }
  .pa-button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    font-weight: 700;
    white-space: nowrap;
    transition: translate 0.12s;
  }
  .pa-button:enabled:hover {
    border-color: var(--pa-ink);
  }
  .pa-button.pa-primary,
  .pa-button.pa-primary:enabled:hover {
    background: var(--pa-accent);
    border-color: var(--pa-accent);
    color: var(--pa-on-accent);
  }
  .pa-primary:enabled:hover {
    translate: 0 -2px;
  }
  .pa-icon {
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .pa-choice {
    display: flex;
    justify-content: center;
  }
  .pa-choice button {
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.7em;
    color: var(--pa-soft);
    text-underline-offset: 0.55em;
    outline-offset: -2px;
  }
  .pa-choice [aria-pressed='true'] {
    color: var(--pa-ink);
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-decoration-color: var(--pa-accent-ink);
  }
  .pa-keys {
    display: inline-flex;
    gap: 0.3em;
    vertical-align: middle;
  }
  .pa-keys kbd {
    min-width: 1.9em;
    padding: 0.2em 0.4em 0.15em;
    border: solid var(--pa-soft);
    border-width: 1px 1px 3px;
    border-radius: calc(var(--pa-radius) / 2);
    background: var(--pa-background);
    color: var(--pa-ink);
  }
`;
