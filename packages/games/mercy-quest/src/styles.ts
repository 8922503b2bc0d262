/** One pixel of the scene. */
const DOT = 'min(100cqw / 256, 100cqh / 192)';

export const CSS: string = `
--pa-radius: 0px;
.pa-screen, .pa-layer { --dot: ${DOT} }
.pa-start { background: none; justify-content: end; padding-bottom: max(6px, 9cqh - 16px) }
.masthead { position: absolute; left: calc(50% - 116 * var(--dot)); top: calc(50% - 88 * var(--dot)); width: calc(150 * var(--dot)); text-align: left }
.logo { font-size: calc(32 * var(--dot)); line-height: .8; letter-spacing: -.06em; color: var(--pa-accent); text-shadow: 0 .07em var(--pa-background); overflow-wrap: anywhere }
.logo::first-line { color: var(--pa-ink) }
.motto { margin: .7em 0 0 .4em; width: fit-content; padding: 0 .4em .15em; font-size: max(9px, 6.4 * var(--dot)); background: var(--pa-background) }
.pa-start .pa-button { box-shadow: 0 .25em var(--pa-background) }

.place, .speech { position: absolute; font-size: max(9px, 5.4 * var(--dot)); background: color-mix(in srgb, var(--pa-background) 92%, transparent); animation: pa-enter .2s ease-out }
.place { top: calc(2 * var(--dot)); right: calc(2 * var(--dot)); max-width: 45%; padding: 0 .5em .15em; color: var(--pa-soft); overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.speech { --edge: var(--pa-ink); inset: 10.5% 3% auto; width: fit-content; margin: 0 auto; padding: .4em .8em .55em; font-size: max(10px, 6.4 * var(--dot)); line-height: 1.2; letter-spacing: -.05em;
  border: max(1px, var(--dot)) solid var(--edge); box-shadow: 0 0 0 max(1px, var(--dot)) var(--pa-background); text-wrap: balance; overflow-wrap: anywhere;
  &[data-low=true] { top: auto; bottom: 7% }
  &[data-long=true] { font-size: max(8px, 5.4 * var(--dot)) }
  &[data-voice=narrator] { --edge: var(--pa-line) }
  &[data-voice=creature] { --edge: var(--pa-accent); color: var(--pa-accent) }
  &[data-voice=ghost], &[data-voice=boss] { border-style: dashed; color: var(--pa-soft) } }
&[data-device=touch] .speech[data-low=true] { right: 64px }

.thumbs { position: absolute; right: 4px; bottom: 4px; display: grid; gap: 6px;
  .pa-button { width: 52px; height: 52px; padding: 0; font-size: 20px; border-radius: 50%; border-color: var(--pa-soft); background: color-mix(in srgb, var(--pa-background) 55%, transparent) }
  .pa-button:active { background: var(--pa-accent); color: var(--pa-background) } }
.hint { gap: .4em; margin-right: .4em; font-size: 11px }
@container (max-width: 350px) { .hint .label { display: none } }
.hint kbd { min-width: 1.6em; padding: .1em .3em }

.pa-ended { background: none; justify-content: safe end; padding: 0 }
.pa-ending { width: 100%; min-height: 53%; gap: 1.5em; padding: .4em 3% .5em; border-top: max(1px, var(--dot)) solid var(--pa-line); background: var(--pa-background) }
.pa-ending > .pa-column { flex: 1; flex-flow: row wrap; gap: max(4px, 3 * var(--dot)) }
.epilogue { width: 100%; font-size: max(9px, 6 * var(--dot)); overflow-wrap: anywhere;
  .pa-heading { color: var(--pa-accent); font-weight: 400 }
  .words { margin: .3em 0 .4em; line-height: 1.2; letter-spacing: -.05em; text-wrap: balance }
  .pa-note { font-size: max(8px, .8em) } }
@container (max-width: 320px) { .epilogue { font-size: 8px } }
@container (max-width: 480px) { .pa-ending { .pa-name { width: 5.6em; padding: 0 .3em } .pa-name::placeholder { font-size: 10px } .pa-button { padding: 0 .5em; font-size: 10px } .pa-row { gap: .3em } } }
`;
