import { COLOURS, RAMPS } from './palette.ts';

// The lettering keeps the sea's colours, as it stands on the sea. All other text is on a plate in the theme's.
export const CSS: string = `
--pa-radius: 1.5em;
.pa-start { justify-content: space-between; gap: 0; padding: max(5cqh, 50cqh - 30cqw) 0 max(2.5cqh, 50cqh - 31.7cqw);
  > .pa-primary { position: absolute; left: calc(50% + min(5cqw, 7.5cqh)); top: 54%; transform: translateY(-50%); font-size: 1.2em; box-shadow: 0 0 0 .16em ${COLOURS.outline} }
  > .pa-row { gap: .4em } }
svg.lettered { width: min(58cqw, 87cqh); fill: none; stroke-linecap: round; stroke-linejoin: round }
.edge { stroke: ${COLOURS.outline}; stroke-width: 15; translate: 0 1px }
.shade { stroke: ${RAMPS.teal[1]}; stroke-width: 9.5 }
.face { stroke: ${COLOURS.shine}; stroke-width: 7; translate: -.4px -1.2px }
p.lettered { font-size: max(20px, 11cqh); color: ${COLOURS.shine}; -webkit-text-stroke: .22em ${COLOURS.outline}; paint-order: stroke }
.plate, .pa-choice, .pa-ending .pa-note, .pa-ending > .pa-scores { padding: .25em .9em; border-radius: 1.2em; background: color-mix(in srgb, var(--pa-background) 92%, transparent) }
.pa-choice { padding: 0 .3em; border-radius: 2em }
.hint { position: absolute; left: 50%; top: 3%; translate: -50%; width: max-content; max-width: 96%; flex-wrap: wrap; gap: 0 .6em }
.tally { gap: 1em; font-variant-numeric: tabular-nums;
  b { font-size: 16px; font-weight: 700; color: var(--pa-ink) }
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
