import { PAPER } from './palette.ts';

export const CSS: string = `
--pa-radius: .3em; --lift: .7cqmin .9cqmin ${PAPER.shadow};
.pa-start { padding: 0 }
.cover { position: relative; container-type: size; width: min(100cqw, 133.33cqh); height: min(100cqh, 75cqw) }
.strips { position: absolute; inset: 7% 4% auto 58%; display: grid; justify-items: start; gap: .2em; font-size: 8.4cqw; line-height: 1.15; color: ${PAPER.ink};
  span { padding: 0 .3em .06em; rotate: -3deg; background: ${PAPER.sky}; border: .07em solid ${PAPER.white}; box-shadow: .1em .12em ${PAPER.shadow} }
  :nth-child(3n + 2) { rotate: 2deg; translate: .55em; background: ${PAPER.blush} }
  :nth-child(3n) { rotate: -2deg; translate: .85em; background: ${PAPER.gold} } }
.invitation, .pa-ending > * { background: var(--pa-background); box-shadow: var(--lift) }
.invitation { position: absolute; right: 6%; bottom: 4.5%; width: max(31%, 102px); padding: .6em .4em; gap: .4em; font-size: max(11px, 2.5cqw); rotate: 1.5deg;
  .pa-button { font-size: 1.2em; padding: 0 .7em } }
.invitation::before, .pa-ending > .pa-column::before { content: ""; position: absolute; top: -.6em; left: calc(50% - 2.2em); width: 4.4em; height: 1.1em; rotate: -4deg; background: ${PAPER.gold}; opacity: .9 }
.pa-button.pa-primary { box-shadow: .15em .2em ${PAPER.shadow} }
.pa-demo { align-items: end; justify-content: start; padding: 17cqmin 4cqmin 0 }
.news { display: flex; flex-wrap: wrap; align-items: center; gap: 0 1em; font-size: clamp(10px, 3.3cqw, 14px); line-height: 1.1; text-align: left; white-space: normal }
.memo { padding: .15em .4em; font-size: clamp(10px, 3.3cqw, 20px); color: ${PAPER.ink}; background: ${PAPER.gold}; overflow-wrap: anywhere; animation: pa-rise .25s ease-out }
.tally { position: absolute; top: .8%; right: 0; width: 13%; font-size: max(10px, 2.4cqw); line-height: .9; color: ${PAPER.ink};
  b { display: block; font-size: 5.6cqw; font-variant-numeric: tabular-nums; animation: pa-rise .2s ease-out } }
.pa-ended { padding: 0; background: none }
.pa-ending { position: relative; justify-content: end; width: min(100cqw, 133.33cqh); min-height: min(100cqh, 75cqw); padding: 12cqmin 3% 2cqmin;
  > .pa-column { position: relative; flex-flow: row wrap; width: 67%; padding: 3cqmin 4cqmin; gap: 2.2cqmin; font-size: max(11px, 3.2cqmin) }
  > .pa-column > .pa-note { width: 100% }
  > .pa-scores { position: absolute; top: 15%; left: 4%; width: 25%; gap: 0; padding: .5em; font-size: 1.95cqmin; line-height: 1; rotate: -1.5deg;
    &::before { content: attr(aria-label); padding-bottom: .2em; font-size: 1.3em }
    [aria-current=true] { color: ${PAPER.ink}; background: ${PAPER.gold} } } }
.pa-name { width: 6.8em }
.pa-ending .pa-primary { flex: auto }
.report { width: 100%; text-align: left; --verdict: var(--pa-accent);
  &[data-ending=passed] { --verdict: color-mix(in srgb, ${PAPER.pine} 85%, var(--pa-ink)) }
  header, footer { display: flex; align-items: center; justify-content: space-between; gap: .6em }
  header { padding-bottom: 2.4cqmin; border-bottom: .3em double var(--pa-ink); > :first-child { font-size: 1.2em; line-height: 1.1 } }
  .pa-heading { flex: none; max-width: 60%; padding: .1em .35em; font-size: 1.4em; rotate: -5deg; color: var(--verdict); border: .12em solid; border-radius: .25em; animation: pa-rise .3s ease-out }
  table { width: 100%; border-collapse: collapse; font-size: 1.15em; font-variant-numeric: tabular-nums }
  tr { border-bottom: 1px solid var(--pa-line) }
  th { text-align: left; padding: clamp(1px, 5cqmin - 9px, 1.8cqmin) 0 }
  td { text-align: right; font-size: .87em }
  td:last-child { width: 2.6em; padding-left: 1.2em; text-align: left; font-size: 1.4em; line-height: 1; color: var(--verdict) }
  footer { padding-top: 1.8cqmin; > :last-child { flex: none } b { font-size: 1.4em; line-height: 1 } } }
@container (max-width: 560px) { .pa-ending { .pa-icon, > .pa-column::before { display: none } .pa-button { padding: 0 .5em } .pa-name { padding: 0 .3em } > .pa-column { position: static; width: 70%; padding: 2.5cqmin 8px }
  .pa-primary { position: absolute; top: 16%; left: 2.5%; width: 27%; white-space: normal } } }
@container (max-width: 330px) { .invitation > p { display: none } .pa-ending > .pa-column { font-size: 10px } .report header > :first-child { font-size: 1em } }
`;
