// One pixel of the scene is 100cqw / 320, so the sign's edges are as coarse as the art behind it.
// A label goes under the pots, because above them it would hide the can.
export const CSS = `
--pa-radius: 0px;
.pa-start { --dot: min(.3125cqw, .463cqh); flex-direction: row; align-items: end; gap: calc(12 * var(--dot)); padding: 0 0 max(2px, 50cqh - 108 * var(--dot) + 2.2cqw - 7px) calc(40 * var(--dot)) }
.pa-start .sign { flex: 0 1 auto; font-size: calc(20 * var(--dot)); font-weight: 400; letter-spacing: -.06em;
  text-shadow: 0 calc(2 * var(--dot)) var(--pa-background), var(--dot) 0 var(--pa-background), calc(-1 * var(--dot)) 0 var(--pa-background), 0 calc(-1 * var(--dot)) var(--pa-background) }
.pa-start .pa-primary { font-size: max(12px, 8 * var(--dot)); min-height: max(44px, 20 * var(--dot)); padding: 0 .8em; box-shadow: 0 0 0 var(--dot) var(--pa-background) }
.pa-layer:not(:has([data-target=stone]:is(:hover, :focus-visible))) > .pa-tip { top: 87% !important }
.pa-paused { background: color-mix(in srgb, var(--pa-background) 72%, transparent) }
.hint { flex: 1; min-width: 0; text-align: left; white-space: normal; font-size: clamp(10px, 2.4cqw, 16px); line-height: 1.1 }
`;
