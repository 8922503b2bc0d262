// The scene is 910 units tall, with the board from 18.7% to 78% of that.
export const CSS = `
font-variant-numeric: tabular-nums;
.pa-stage { font-size: clamp(13px, 2.1cqh, 24px) }
.pa-picture { cursor: grab; &:active { cursor: grabbing } }
.pa-start { justify-content: space-between; padding: 0 }
.masthead { height: 17.5cqh }
.logo { width: min(92cqw, 44cqh) }
.menu { min-height: 22cqh; gap: .3em; padding-top: 2cqh }
.menu .pa-primary { min-width: 10em; font-size: 1.2em }
b { display: block; font-weight: 800; line-height: 1.1 }
small { font-size: max(10px, .72em); font-weight: 700; letter-spacing: .12em; text-transform: uppercase }
.figures { display: grid; grid: 16.5cqh / 2fr 3fr 2fr; align-items: end;
  b { font-size: 3.4cqh }
  small { color: var(--pa-soft) }
  > :nth-child(2) b { font-size: 8.6cqh; line-height: 1; animation: pa-rise .25s ease-out }
  &.long > :nth-child(2) b { font-size: 6cqh } }
.coach { position: absolute; inset: 83.2% 0 auto; color: var(--pa-accent); font-weight: 700 }
.tools { position: absolute; inset: auto 3% 3.2%;
  .pa-button { flex: 1; padding: 0; font-size: .92em; border-width: 1px; overflow: clip }
  [aria-pressed=true], [aria-pressed=true]:enabled:hover { border-color: var(--pa-accent); color: var(--pa-accent) }
  [aria-disabled=true] { opacity: .4 }
  kbd { font-size: .8em } }
@container (max-width: 230px) { .tools .pa-button { font-size: 0; gap: 0; border-radius: 8px } .tools .pa-icon { font-size: 16px } .tools span, .figures small, .coach { display: none } }
.pad { display: block; width: 1.7em; line-height: 1.7; border-radius: 50%; background: var(--pa-line) }
.pa-ended { background: linear-gradient(90deg, transparent calc(50% - 30em), var(--pa-background) calc(50% - 17em) calc(50% + 17em), transparent calc(50% + 30em)) }
.prize { display: grid; place-content: center; min-width: 9em; height: 9em; padding: 0 1em; margin: .5em; border-radius: 1em; box-shadow: inset 0 -.6em #0003; rotate: -4deg; animation: pa-rise .4s ease-out;
  b { font-size: 4em; line-height: 1 } }
`;
