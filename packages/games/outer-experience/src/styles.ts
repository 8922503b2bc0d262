// The layers reach over the whole stage, so that in full screen the controls leave the view clear.
export const CSS = `
.pa-scene { container-type: normal }
.pa-layer { left: calc(50% - 50cqw); top: calc(50% - 50cqh); width: 100cqw; height: 100cqh }
.pa-picture > svg { position: absolute; inset: 0; width: 100%; height: 100% }
.pa-start { align-items: start; justify-content: start; gap: 5cqh; padding: 11cqh 5.5cqw 0; text-align: left }
.name { font-weight: 300; letter-spacing: .2em; text-transform: uppercase; line-height: 1.25 }
.pa-start .name { width: 8.6em; font-size: min(3.9cqw, 7cqh) }
.pa-button.pa-primary { font-weight: 500; letter-spacing: .08em; padding: 0 1.4em 0 1.1em; border-radius: 2em }
.caption { position: absolute; left: 2%; top: 3%; max-width: 38%; padding: .5em .8em .6em; border-radius: .6em; text-align: left; animation: pa-enter 1s;
  .name { width: auto; font-size: 1.6em }
  .pa-note { margin-top: .3em; font-size: max(11px, .85em); line-height: 1.35; max-width: 16em } }
.plate, .notice { border-radius: 22px }
.plate, .notice, .caption, .label { background: color-mix(in srgb, var(--pa-background) 76%, transparent) }
.label { position: absolute; left: 0; top: 0; font-size: clamp(10px, .62em, 12px); line-height: 16px; letter-spacing: .14em; text-transform: uppercase; white-space: nowrap;
  padding: 0 .4em; border-radius: .3em;
  &::after { content: ""; position: absolute; left: 50%; top: 100%; height: 6px; border-left: 1px solid var(--pa-soft) }
  &.below::after { top: -6px } }
.hint, .notice { position: absolute; left: 50%; bottom: 4%; translate: -50%; width: max-content; max-width: 92%; padding: .5em 1em; font-size: max(11px, .75em) }
.hint { animation: pa-enter .4s }
.time { position: absolute; right: 1.5%; top: 2%; gap: 0; font-size: 13px; font-variant-numeric: tabular-nums;
  span { min-width: 2.2em } .pa-tool { font-size: 12px; border-radius: 22px } }
.thrust { position: absolute; left: 2%; bottom: 3%; gap: 4px;
  .pa-button { width: 48px; height: 48px; padding: 0; border: 1px solid var(--pa-soft); border-radius: 50%; background: color-mix(in srgb, var(--pa-background) 70%, transparent); font-size: 16px }
  .pa-button:active { background: var(--pa-accent); color: var(--pa-background) } }
.tools { gap: 0; margin-left: -8px }
.tour { min-width: 44px; max-width: 6em; overflow: clip; height: 44px; padding: 0 .5em; letter-spacing: .08em; outline-offset: -4px;
  &[aria-pressed=true] { color: var(--pa-accent); text-decoration: underline 2px; text-underline-offset: .5em } }
@container (max-width: 560px) { .caption { max-width: 46% } .caption .name { font-size: 1.2em } 
  .brief { animation: pa-enter 1s 9s reverse forwards }
  .hint { left: auto; right: 2%; translate: none; max-width: calc(96% - 104px) } }
.keys, .look { margin: 0 .6em; font-size: 11px }
@container (max-width: 700px) { .look { display: none } }
@container (max-width: 560px) { .tools .keys { display: none } }
@container (width > 560px) { .hint .keys { display: none } }
@container (max-width: 380px) { .lock { display: none } }
@container (max-width: 335px) { .labels { display: none } .tour { width: 44px } }
.notice { display: none }
&:has(.final) { .notice { display: block } .pa-start .pa-primary, .caption, .hint, .time, .thrust, .tools { display: none } }
`;
