import { COLOURS, LENS, RAMPS } from './palette.ts';

// The lettering and the options' bubbles keep the sea's colours, and a chosen one fills as a touched one does.
// All other text is on a plate in the theme's.
export const CSS: string = `
--pa-radius: 1.5em;
.pa-start { justify-content: space-between; gap: 0; padding: max(5cqh, 50cqh - 30cqw) 0 max(2.5cqh, 50cqh - 31.7cqw);
  > .pa-primary { position: absolute; left: calc(50% + min(5cqw, 7.5cqh)); top: min(54%, 100% - 94px); transform: translateY(-50%); font-size: 1.2em; box-shadow: 0 0 0 .16em ${COLOURS.outline} }
}
.options { display: grid; grid: auto / 1fr 1fr; gap: min(12cqw, 18cqh); width: 100%; justify-items: start;
  > :first-child { justify-self: end }
  @container (max-width: 440px) { grid: auto / auto auto; justify-content: space-evenly; gap: 0 } }
.pa-choice { position: relative; gap: max(3px, 1.3cqw);
  &::before { content: attr(aria-label) / ""; position: absolute; bottom: 110%; padding: 0 .6em; border-radius: 1em; font-size: max(11px, .75em); white-space: nowrap; background: var(--pa-background) }
  button { min-width: max(44px, 2.9em); min-height: max(44px, 2.9em); padding: 0 .55em; border: .14em solid; border-radius: 2em; font-size: .92em; font-weight: 700; color: ${COLOURS.shine}; outline-offset: 2px; box-shadow: 0 0 0 .1em ${COLOURS.outline}, inset -.1em -.25em .4em ${LENS.clear[2]}; background: ${LENS.clear[0]} }
  [aria-pressed=true] { color: var(--pa-background); border-color: ${COLOURS.shine}; background: var(--pa-accent); text-decoration: none } }
svg.lettered { width: min(58cqw, 87cqh); fill: none; stroke-linecap: round; stroke-linejoin: round }
.edge { stroke: ${COLOURS.outline}; stroke-width: 15; translate: 0 1px }
.shade { stroke: ${RAMPS.teal[1]}; stroke-width: 9.5 }
.face { stroke: ${COLOURS.shine}; stroke-width: 7; translate: -.4px -1.2px }
p.lettered { font-size: max(20px, 11cqh); color: ${COLOURS.shine}; -webkit-text-stroke: .22em ${COLOURS.outline}; paint-order: stroke }
.plate, .pa-ending .pa-note, .pa-ending > .pa-scores { padding: .25em .9em; border-radius: 1.2em; background: color-mix(in srgb, var(--pa-background) 92%, transparent) }
.hint { position: absolute; left: 50%; top: 3%; translate: -50%; width: max-content; max-width: 96%; flex-wrap: wrap; gap: 0 .6em }
.tally { gap: min(1em, 2.4cqw); font-variant-numeric: tabular-nums;
  b { font-size: 16px; font-weight: 700; color: var(--pa-ink) }
  svg { height: clamp(15px, 4.4cqw, 22px); fill: none; stroke: var(--pa-accent); stroke-width: 2.8; stroke-linecap: round; stroke-linejoin: round }
  kbd { border-radius: .4em } }
@container (max-width: 359px) { .round { display: none } }
.banner { position: absolute; inset: 5% 0 auto; animation: pa-rise .4s ease-out }
.pa-ended { justify-content: start; padding: max(4cqh, 50cqh - 31cqw) 4px 0; background: none }
.pa-ending { align-items: start; gap: 1.5em;
  > .pa-column { flex-flow: wrap; gap: .4em; max-width: 23em }
  > .pa-scores { padding: .6em; font-size: .8em }
  .pa-name { width: min(8em, 40cqw) } }
.won { width: 100%; gap: .2em }
.won svg, .banner svg { width: min(48cqw, 72cqh) }
@container (max-width: 420px) { .pa-ending { .pa-button { padding: 0 .5em } .pa-row { gap: .3em } .pa-icon { display: none } } }
`;
