export const CSS = `
--pa-radius: 1.5em;
.pa-start { gap: 6cqh }
.logo { width: min(54cqw, 81cqh); fill: none; stroke: var(--pa-ink); stroke-width: 8; stroke-linecap: round; stroke-linejoin: round }
.shade { stroke: var(--pa-background); opacity: .35; translate: 1px 3px }
.glint { stroke: var(--pa-accent); stroke-width: 2.5 }
.pa-choice { padding: 0 .4em; border-radius: 2em; background: color-mix(in srgb, var(--pa-background) 85%, transparent) }
.hint { position: absolute; inset: auto 0 1.5%; font-size: max(11px, .85em) }
.tally { gap: 1em; font-variant-numeric: tabular-nums;
  b { font-size: 16px; font-weight: 700; color: var(--pa-ink) }
  kbd { border-radius: .4em } }
@container (max-width: 359px) { .round { display: none } }
.banner { position: absolute; inset: 40% 0 auto; text-shadow: 0 .08em .3em var(--pa-background); animation: pa-rise .4s ease-out }
.pa-ended { background: color-mix(in srgb, var(--pa-background) 52%, transparent) }
.won { font-size: max(24px, 12cqh); color: var(--pa-accent); animation: pa-rise .4s ease-out }
`;
