export const CSS = `
--pa-radius: 0px; text-transform: uppercase; letter-spacing: .06em;
.pa-start { gap: 5cqh; padding-bottom: 0 }
.logo { width: min(66cqw, 92cqh); filter: drop-shadow(.5cqh .5cqh var(--pa-background)) }
.sides { display: grid; grid: auto / 1fr 40% 1fr; place-items: center; width: min(90cqw, 135cqh) }
.side { gap: .4em; min-width: 0 }
.pa-choice { background: var(--pa-background); font-size: max(11px, .8em); box-shadow: 0 0 0 1px var(--pa-line) }
.player { position: absolute; top: 31.5%; translate: -50%; padding: 0 .4em; background: var(--pa-background); font-size: max(10px, .72em) }
.left { left: 31.7% }
.right { left: 68.3% }
.rally { position: absolute; left: 50%; bottom: 5%; translate: -50%; font-size: max(10px, .8em); white-space: nowrap; gap: 0;
  > * { padding: .2em .6em; background: var(--pa-background) }
  b { background: var(--pa-ink); color: var(--pa-background); font-weight: 700; animation: pa-rise .25s ease-out } }
.hint { margin-left: 1em; font-size: 11px }
.pa-ended { background: none }
.trophy { width: 24cqh; animation: pa-rise .5s ease-out }
.outcome { gap: 1em; text-align: left }
@container (min-height: 380px) { .outcome { flex-direction: column; text-align: center; margin-bottom: .6em } }
@container (max-height: 220px) { .pa-start { gap: 3cqh } .logo { width: 52cqw } }
`;
