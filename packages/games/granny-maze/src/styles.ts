export const CSS = `
--pa-radius: 0px;
.pa-start, .pa-ended { background: none; justify-content: end; padding-bottom: max(4px, 4cqh) }
.logo, .outcome { position: absolute; left: calc(50% - min(45cqw, 64cqh)); top: calc(50% - min(31.5cqw, 45cqh)); width: min(54cqw, 77cqh); text-align: left }
.logo { font-size: min(7.5cqw, 10.7cqh); line-height: .95; letter-spacing: -.06em; color: var(--pa-accent); text-shadow: 0 .125em var(--pa-background); overflow-wrap: anywhere }
.pa-start .logo::first-line { color: var(--pa-ink) }
.outcome .logo { position: static; width: min-content; overflow-wrap: normal; margin-bottom: .3em }
.tally { display: inline-block; padding: .1em .4em; background: var(--pa-background); white-space: nowrap }
.pa-button { box-shadow: 0 .25em var(--pa-background) }
.menu { gap: max(4px, 2cqw) }
.dial { flex-direction: column; gap: 0; width: 8.6em; padding: 0; font-size: max(10px, .85em); min-height: max(44px, 3.06em); line-height: 1.15;
  small { font-size: max(9px, .75em) }
  span { color: var(--pa-accent) } }
.banner { position: absolute; left: 50%; top: 4%; translate: -50%; width: max-content; max-width: 94%; padding: .25em .9em .35em; font-size: max(10px, .85em);
  background: var(--pa-background); border: 2px solid var(--pa-line); animation: pa-rise .2s ease-out;
  b { display: block; font-size: 1.6em; line-height: 1.1; color: var(--pa-accent); overflow: hidden; text-overflow: ellipsis; white-space: nowrap } }
.goals { top: auto; bottom: 4%; display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.5em; letter-spacing: -.06em }
.hint { margin-right: .6em; font-size: 12px }
.hint kbd { min-width: 1.6em; padding: .1em .2em; font-family: system-ui, sans-serif; font-weight: 700 }
@container (max-width: 400px) {
  .pa-button:not(.dial) { padding: 0 .5em; letter-spacing: -.08em }
  .pa-bar { font-size: 10px; letter-spacing: -.08em }
  .hint { font-size: 10px; margin: 0 }
}
`;
