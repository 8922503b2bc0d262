import { LOGO_EDGE, MINT, NIGHT, STARLIGHT } from './palette.ts';

// The sky is dark under any theme, so words that lie straight on it keep their own colours.
export const CSS: string = `
--pa-radius: 2em; font-variant-numeric: tabular-nums;
.pa-start, .hud, .banner { color: ${STARLIGHT}; text-shadow: 0 1px .5em ${NIGHT}aa }
.pa-button, .logo, .figure, .banner, .pa-heading { text-transform: uppercase; letter-spacing: .14em }
.pa-button { text-shadow: none }
.pa-keys kbd { border-radius: .35em }
.pa-card { border-radius: 1.2em }
.pa-start { gap: 2.6cqh; padding-bottom: 22cqh }
.pa-start .pa-primary { padding: 0 1.8em }
.logo { line-height: 1; font-size: min(7cqw, 10.2cqh); transform: skew(-8deg, -3deg); margin-bottom: .2em; overflow-wrap: anywhere;
  span { display: block; margin: 0 -.9em .2em 0; font-size: .5em; font-weight: 600; letter-spacing: .9em; color: ${MINT} }
  b { display: block; font-weight: 900; letter-spacing: .05em; text-shadow: 0 .04em ${LOGO_EDGE}, 0 .08em ${LOGO_EDGE}, 0 .15em ${NIGHT}88 } }
.rule { font-size: max(11px, .85em) }
.figure { small { display: block; font-size: max(9px, .6em); opacity: .85 } b { font-size: 1.35em; font-weight: 700; letter-spacing: .03em } }
.hud { position: absolute; inset: 3.2% 3% auto; display: flex; gap: 1.6em; text-align: left; > :last-child { margin-left: auto; text-align: right } }
.banner { position: absolute; inset: 53% 0 auto; padding-left: .5em; font-size: 1.3em; font-weight: 600; letter-spacing: .5em; animation: pa-enter 2.6s ease-out reverse both }
@media (prefers-reduced-motion: reduce) { .banner { display: none } }
.pa-demo { justify-content: start; padding-top: 1em }
.steering { margin-right: 1em }
.route { display: inline-flex; align-items: center;
  i { display: flex; align-items: center; color: var(--pa-line) }
  i::before, i::after { content: ""; background: currentColor }
  i + i::before { width: .5em; height: 2px }
  i::after { width: .55em; height: .55em; border-radius: 50% }
  [data-reached=true] { color: var(--pa-accent) } }
.pa-ended { background: color-mix(in srgb, var(--pa-background) 72%, transparent) }
.figures { display: flex; gap: 1.8em; margin: .5em 0; > :first-child b { color: var(--pa-accent) } }
@container (max-height: 300px) {
  .pa-start { gap: 2cqh; padding-bottom: 15cqh }
  .how { padding: .1em .7em; border-radius: 1em; background: ${NIGHT}aa }
  .pa-ended, .pa-ended .pa-column { gap: .3em; padding: 0 }
  .outcome .pa-heading { font-size: 1.2em }
  .figures { margin: 0 }
}
@container (max-height: 220px) { .outcome .pa-heading { font-size: 1em } .figures { font-size: .85em } }
`;
