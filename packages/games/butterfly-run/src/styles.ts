// The top ten stays behind its button in the bar, so that the last scene can be seen.
// --dot is one pixel of the scene, so the lettering's edges are as coarse as the art behind it.
export const CSS = `
--pa-radius: 0px;
.pa-screen, .pa-layer { --dot: min(.3125cqw, .5cqh) }
.edged { --edge: max(1px, var(--dot)); --dark: var(--pa-background);
  text-shadow: 0 calc(2 * var(--edge)) var(--dark), var(--edge) var(--edge) var(--dark), calc(-1 * var(--edge)) var(--edge) var(--dark), var(--edge) 0 var(--dark), calc(-1 * var(--edge)) 0 var(--dark), 0 calc(-1 * var(--edge)) var(--dark) }
.pa-start { gap: calc(4 * var(--dot)); padding: 0 0 calc(78 * var(--dot)); font-size: max(11px, 8 * var(--dot)) }
.pa-start .logo { font-size: calc(24 * var(--dot)); font-weight: 400; letter-spacing: -.06em }
.pa-start .pa-primary { margin-top: calc(4 * var(--dot)); min-height: max(44px, 20 * var(--dot)); box-shadow: 0 0 0 var(--dot) var(--pa-background) }
.caption { position: absolute; inset: auto 0 0; display: grid; place-content: center; gap: .15em; min-height: 14%; padding: .2em 1em; font-size: max(10px, 7 * var(--dot)); line-height: 1.1;
  background: color-mix(in srgb, var(--pa-background) 92%, transparent); border-top: var(--dot) solid var(--pa-line) }
.score { position: absolute; top: 2.5%; right: 2.5%; font-size: max(12px, 10 * var(--dot)) }
.banner { position: absolute; inset: 20% 0 auto; font-size: calc(16 * var(--dot)); animation: pa-enter .4s 1.8s reverse both }
@media (prefers-reduced-motion: reduce) { .banner { display: none } }
.skip { flex: none; min-width: 44px; height: 44px; color: var(--pa-ink); text-decoration: underline 2px var(--pa-accent); text-underline-offset: .4em; outline-offset: -4px }
.prompt { font-size: clamp(10px, 2.4cqw, 14px) }
@container (max-width: 420px) { .skip + .prompt { display: none } }
.pa-ended { background: none; padding: 0 }
.pa-ending.pa-row > .pa-scores { display: none }
@container (min-width: 560px) { .pa-ended { align-items: end; justify-content: safe end; padding: 3cqw } }
.pa-ending { padding: min(.8em, 2.5cqh) .8em; background: color-mix(in srgb, var(--pa-background) 92%, transparent) }
.pa-ending .pa-heading { font-size: 1.4em; font-weight: 400 }
`;
