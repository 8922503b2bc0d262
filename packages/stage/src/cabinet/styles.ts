import { css } from '../css.ts';
import { CONTROLS_CSS } from './control-styles.ts';

/** The height of the bar under the scene, which is also the least size of anything to be touched. */
export const BAR_PIXELS = 44;

// The root's rules weigh nothing, so that a host's class wins there. Inside, the doubled class
// outweighs a host's resets and element rules, and `all` keeps out what they would pass down. On an SVG,
// `revert` would discard its attributes too, and `revert-layer` does not. It also discards `hidden`.
export const SHELL_CSS: string = css`
  :where(.pa-root) {
    position: relative;
    overflow: clip;
    border-radius: 10px;
    isolation: isolate;
    outline-offset: 3px;
    max-height: 100svh;
  }
  :where(.pa-root[data-backdrop]) {
    height: 100%;
    max-height: none;
    border-radius: 0;
    pointer-events: none;
  }
  .pa-root.pa-root > svg {
    all: revert-layer;
  }
  .pa-root.pa-root > svg[aria-hidden] {
    visibility: hidden;
  }
  .pa.pa {
    all: initial;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    container-type: size;
    visibility: inherit;
    transition: visibility 1ms;
    pointer-events: inherit;
    forced-color-adjust: none;
    color-scheme: inherit;
    direction: ltr;
    line-height: 1.25;
    text-align: center;
    color: var(--pa-ink);
    background: var(--pa-background);
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    --pa-ink: var(--pa-given-ink);
    --pa-soft-ink: color-mix(in srgb, var(--pa-ink) 78%, var(--pa-background));
    --pa-soft: var(--pa-soft-ink);
    --pa-accent-ink: color-mix(in srgb, var(--pa-ink) 12%, var(--pa-accent));
    --pa-on-accent: var(--pa-background);
    --pa-line: color-mix(in srgb, var(--pa-ink) 22%, var(--pa-background));
    --pa-radius: 0.6em;
    :where(:not(svg, svg *)) {
      all: revert;
      box-sizing: border-box;
      margin: 0;
      padding: 0;
      border: 0;
      font: inherit;
      color: inherit;
      background: none;
    }
    [hidden] {
      display: none;
    }
    :where(svg) {
      all: revert-layer;
      display: block;
      flex: none;
    }
    :where(button) {
      cursor: pointer;
      touch-action: manipulation;
      letter-spacing: inherit;
      text-transform: inherit;
    }
    :where(button:disabled) {
      cursor: default;
      opacity: 0.4;
    }
    :where(:focus-visible),
    :where([data-device='gamepad'] :focus) {
      outline: 2px solid var(--pa-ink);
      outline-offset: 2px;
    }

    .pa-stage {
      position: relative;
      flex: 1;
      container-type: size;
      overflow: clip;
      font-size: clamp(12px, min(7px + 1.3cqw, 5cqh), 24px);
    }
    &[data-tall] .pa-stage {
      font-size: clamp(13px, min(4.2cqw, 3.4cqh), 24px);
    }
    .pa-picture,
    .pa-picture > canvas,
    .pa-layer,
    .pa-screen {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
    .pa-scene {
      position: absolute;
      inset: 0;
      container-type: size;
      pointer-events: none;
    }
    .pa-layer :is(a, button) {
      pointer-events: auto;
    }
    .pa-screen {
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      justify-content: safe center;
      gap: 0.7em;
      padding: 0.6em;
      overflow: hidden auto;
      animation: pa-enter 0.2s ease-out;
    }
    .pa-screen > * {
      flex: none;
      max-width: 100%;
    }
    .pa-veil {
      background: color-mix(in srgb, var(--pa-background) 90%, transparent);
    }
    .pa-paused {
      background: color-mix(in srgb, var(--pa-background) 35%, transparent);
    }
    .pa-card {
      padding: 1em;
      border-radius: calc(1.6 * var(--pa-radius));
      border: 1px solid var(--pa-line);
      background: var(--pa-background);
    }
    .pa-demo {
      justify-content: end;
      padding-bottom: 1.2em;
      cursor: pointer;
    }
    .pa-row,
    .pa-column {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 0.6em;
    }
    .pa-column {
      flex-direction: column;
    }
    .pa-heading {
      font-size: 1.7em;
      font-weight: 700;
      line-height: 1.1;
      overflow-wrap: anywhere;
    }
    .pa-note {
      color: var(--pa-soft);
    }
    .pa-warning {
      position: absolute;
      top: 0.5em;
      left: 50%;
      translate: -50%;
      width: max-content;
      max-width: 94%;
      padding: 0.3em 0.8em;
      border: 1px solid;
      border-radius: var(--pa-radius);
      background: var(--pa-background);
      font-size: 12px;
      pointer-events: none;
    }
    .pa-error {
      max-width: min(100%, 36em);
      user-select: text;
      -webkit-user-select: text;
      overflow-wrap: anywhere;
      font-family: monospace;
      text-transform: none;
    }

    ${CONTROLS_CSS}
    .pa-after {
      flex-wrap: wrap;
    }
    .pa-after[data-settling] {
      visibility: hidden;
    }
    .pa-after:not([data-settling]) {
      animation: pa-enter 0.25s ease-out;
    }

    .pa-bar {
      display: flex;
      align-items: center;
      flex: none;
      height: 44px;
      padding-left: 12px;
      font-size: 13px;
      color: var(--pa-soft);
      background: color-mix(in srgb, var(--pa-ink) 6%, var(--pa-background));
    }
    .pa-hints {
      display: flex;
      align-items: center;
      gap: 0.6em;
      flex: 1;
      min-width: 0;
      height: 100%;
      overflow: clip;
      white-space: nowrap;
    }
    .pa-title {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .pa-tool {
      display: grid;
      place-items: center;
      flex: none;
      width: 44px;
      height: 44px;
      font-size: 16px;
      outline-offset: -4px;
      border-radius: 8px;
    }
    .pa-tool:enabled:hover,
    .pa-tool[aria-pressed='true'] {
      color: var(--pa-ink);
    }
    .pa-stage > .pa-tool {
      position: absolute;
      right: 4px;
      bottom: 4px;
      font-size: 12px;
      pointer-events: auto;
      border-radius: 50%;
      background: radial-gradient(closest-side, var(--pa-background) 13px, transparent 14px);
      @media (prefers-reduced-motion: reduce) {
        display: none;
      }
    }
    @container (max-width: 560px) {
      .pa-wide {
        display: none;
      }
    }

    .pa-hidden {
      position: absolute;
      height: 1px;
      overflow: clip;
      clip-path: inset(50%);
      max-width: 100%;
    }
    .pa-probe {
      position: fixed;
      visibility: hidden;
      white-space: nowrap;
      color: var(--pa-ink);
      background-color: var(--pa-background);
      border-color: var(--pa-accent);
    }
    .pa-probe::before {
      content: 'Wig 01';
    }
    @media (prefers-reduced-motion: reduce) {
      :not(.pa-probe) {
        animation: none !important;
        transition: none !important;
      }
    }
  }
  [data-phase='playing'] > .pa.pa[data-pilot='person'] .pa-stage {
    touch-action: none;
  }
  @keyframes pa-enter {
    from {
      opacity: 0;
    }
  }
  @keyframes pa-rise {
    from {
      transform: translateY(30%) scale(0.7);
    }
  }
`;
