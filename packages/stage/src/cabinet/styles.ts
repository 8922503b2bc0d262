/** The height of the bar under the scene, which is also the least size of anything to be touched. */
export const BAR_PIXELS = 44;

// The root's rules weigh nothing, so that a host's class wins there. Inside, the doubled class
// outweighs a host's resets and element rules, and `all` keeps out what they would pass down. On an SVG,
// `revert` would discard its attributes too, and `revert-layer` does not. It also discards `hidden`.
export const SHELL_CSS = `
:where(.pa-root) { position: relative; overflow: clip; border-radius: 10px; isolation: isolate; outline-offset: 3px }
.pa-root.pa-root:fullscreen { border-radius: 0 }
.pa-root.pa-root > svg { all: revert-layer; visibility: hidden }
.pa.pa {
  all: initial; position: absolute; inset: 0; display: flex; flex-direction: column; container-type: size;
  visibility: inherit; color-scheme: inherit; direction: ltr; line-height: 1.25; text-align: center;
  color: var(--pa-ink); background: var(--pa-background);
  user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
  --pa-soft: color-mix(in srgb, var(--pa-ink) 78%, var(--pa-background));
  --pa-line: color-mix(in srgb, var(--pa-ink) 22%, var(--pa-background));
  --pa-radius: .6em;
  :where(:not(svg, svg *)) { all: revert; box-sizing: border-box; margin: 0; padding: 0; border: 0; font: inherit; color: inherit; background: none }
  [hidden] { display: none }
  :where(svg) { all: revert-layer; display: block; flex: none }
  :where(button) { cursor: pointer; touch-action: manipulation; letter-spacing: inherit; text-transform: inherit }
  :where(button:disabled) { cursor: default; opacity: .4 }
  :where(:focus-visible), :where([data-device=gamepad] :focus) { outline: 2px solid var(--pa-ink); outline-offset: 2px }

  .pa-stage { position: relative; flex: 1; container-type: size; overflow: clip; font-size: clamp(12px, min(7px + 1.3cqw, 5cqh), 24px) }
  .pa-picture, .pa-picture > canvas, .pa-layer, .pa-screen { position: absolute; inset: 0; width: 100%; height: 100% }
  .pa-scene { position: absolute; inset: 0; margin: auto; container-type: size; pointer-events: none;
    width: min(100cqw, 100cqh * var(--pa-aspect)); height: min(100cqh, 100cqw / var(--pa-aspect)) }
  .pa-layer :is(a, button) { pointer-events: auto }
  .pa-screen { display: flex; flex-direction: column; align-items: center; justify-content: safe center; gap: .7em; padding: .6em; overflow: hidden auto; animation: pa-enter .2s ease-out }
  .pa-screen > * { flex: none; max-width: 100% }
  .pa-veil { background: color-mix(in srgb, var(--pa-background) 90%, transparent) }
  .pa-paused { background: color-mix(in srgb, var(--pa-background) 35%, transparent) }
  .pa-card { padding: 1em; border-radius: calc(1.6 * var(--pa-radius)); border: 1px solid var(--pa-line); background: var(--pa-background) }
  .pa-demo { justify-content: end; padding-bottom: 1.2em; cursor: pointer }
  .pa-row, .pa-column { display: flex; align-items: center; justify-content: center; gap: .6em }
  .pa-column { flex-direction: column }
  .pa-heading { font-size: 1.7em; font-weight: 700; line-height: 1.1; overflow-wrap: anywhere }
  .pa-note { color: var(--pa-soft) }
  .pa-error { max-width: min(100%, 36em); user-select: text; overflow-wrap: anywhere; font-family: monospace; text-transform: none }

  .pa-button, .pa-name { min-width: 44px; min-height: max(44px, 2.6em); padding: 0 1.1em; border-radius: var(--pa-radius); border: 2px solid var(--pa-line); background: var(--pa-background) }
  .pa-button { display: inline-flex; align-items: center; justify-content: center; gap: .5em; font-weight: 700; white-space: nowrap; transition: translate .12s }
  .pa-button:enabled:hover { border-color: var(--pa-ink) }
  .pa-button.pa-primary, .pa-button.pa-primary:enabled:hover { background: var(--pa-accent); border-color: var(--pa-accent); color: var(--pa-background) }
  .pa-primary:enabled:hover { translate: 0 -2px }
  .pa-icon { width: 1.25em; height: 1.25em; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
  .pa-choice { display: flex; justify-content: center }
  .pa-choice button { min-width: 44px; min-height: 44px; padding: 0 .7em; color: var(--pa-soft); text-underline-offset: .55em; outline-offset: -2px }
  .pa-choice [aria-pressed=true] { color: var(--pa-ink); text-decoration: underline 2px var(--pa-accent) }
  .pa-keys { display: inline-flex; gap: .3em; vertical-align: middle }
  .pa-keys kbd { min-width: 1.9em; padding: .2em .4em .15em; border: solid var(--pa-soft); border-width: 1px 1px 3px; border-radius: calc(var(--pa-radius) / 2); background: var(--pa-background); color: var(--pa-ink) }

  .pa-ending { gap: 3em }
  .pa-ending > .pa-scores { display: none }
  .pa-name { width: 9.5em; min-width: 0; padding: 0 .6em; font-size: max(16px, 1em); user-select: text; -webkit-user-select: text }
  .pa-name::placeholder { color: var(--pa-soft); opacity: 1 }
  .pa-scores { display: grid; grid: auto-flow / 100%; gap: .1em 1em; width: min(100%, 20em); list-style: none; font-variant-numeric: tabular-nums }
  .pa-veil > .pa-scores:has(> :nth-child(6)) { @container (orientation: landscape) { grid: repeat(5, auto) / auto-flow minmax(0, 1fr); width: min(100%, 32em) } }
  .pa-scores li { display: flex; gap: .5em; min-width: 0; padding: .2em .4em; border-bottom: 1px solid var(--pa-line) }
  .pa-scores li > :first-child { min-width: 2ch; text-align: right }
  .pa-scores bdi { flex: 1; text-align: left; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; text-transform: none }
  .pa-scores [aria-current=true] { background: var(--pa-accent); color: var(--pa-background); border-radius: calc(var(--pa-radius) / 2) }
  @container (min-width: 700px) and (min-height: 380px) {
    .pa-ending > .pa-scores { display: grid; width: 15em; font-size: .9em }
  }

  .pa-bar { display: flex; align-items: center; flex: none; height: 44px; padding-left: 12px; font-size: 13px; color: var(--pa-soft); background: color-mix(in srgb, var(--pa-ink) 6%, var(--pa-background)) }
  .pa-hints { display: flex; align-items: center; gap: .6em; flex: 1; min-width: 0; height: 100%; overflow: clip; white-space: nowrap }
  .pa-title { overflow: hidden; text-overflow: ellipsis }
  .pa-tool { display: grid; place-items: center; flex: none; width: 44px; height: 44px; font-size: 16px; outline-offset: -4px; border-radius: 8px }
  .pa-tool:enabled:hover, .pa-tool[aria-pressed=true] { color: var(--pa-ink) }
  @container (max-width: 560px) { .pa-wide { display: none } }

  .pa-hidden { position: absolute; height: 1px; overflow: clip; clip-path: inset(50%); max-width: 100% }
  .pa-probe { position: fixed; visibility: hidden; white-space: nowrap; color: var(--pa-ink); background-color: var(--pa-background); border-color: var(--pa-accent); transition: 1ms !important }
  .pa-probe::before { content: "Wig 01" }
  @media (prefers-reduced-motion: reduce) { :not(.pa-probe) { animation: none !important; transition: none !important } }
}
[data-phase=playing] > .pa.pa[data-pilot=person] .pa-stage { touch-action: none }
@keyframes pa-enter { from { opacity: 0 } }
@keyframes pa-rise { from { transform: translateY(30%) scale(.7) } }
`;
