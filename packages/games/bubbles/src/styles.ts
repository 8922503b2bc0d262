import { css } from '@pocket-arcade/stage';
import { INKS } from './palette.ts';

// Words over the picture keep the print's inks. Those on a plate take the theme's.
// `--unit` is one unit of the scene, and `--x` and `--y` are a place in it, from the middle of the stage.
export const CSS: string = css`
  --pa-radius: 1.4em;
  --unit: min(100cqw / 480, 100cqh / 320);
  &[data-tall] {
    --unit: min(100cqw / 320, 100cqh / 488);
  }
  .pa-button.pa-primary,
  .pa-button.pa-primary:enabled:hover {
    border-color: ${INKS.indigo};
    box-shadow: 0 3px ${INKS.indigo};
  }

  /* The start */
  .pa-start {
    --x: 84;
    --y: -24;
    justify-content: end;
    padding: 0;
    > .lettered,
    > .pa-primary {
      position: absolute;
      left: calc(50% + var(--x) * var(--unit));
      top: calc(50% + (var(--y) + 20) * var(--unit));
      transform: translateX(-50%);
    }
    > .lettered {
      top: calc(50% + (var(--y) - 14) * var(--unit));
      width: calc(178 * var(--unit));
      translate: 0 -50%;
    }
    > .pa-primary {
      min-height: 44px;
      padding: 0.3em 1em;
      font-size: 1.25em;
      outline-color: ${INKS.indigo};
    }
  }
  &[data-tall] .pa-start {
    --x: 40;
    --y: -90;
  }
  &:has(.pa-start) .pa-title {
    display: none;
  }
  .options {
    display: flex;
    gap: min(2em, 3cqw);
    padding: 0.5em min(1.4em, 3cqw) 0;
    border-radius: 1.6em 1.6em 0 0;
    background: var(--pa-background);
    > * > .lettering {
      font-size: max(12px, 0.7em);
      color: var(--pa-soft);
    }
  }
  .pa-choice button {
    padding: 0 0.5em;
    border: 3px solid var(--pa-background);
    border-radius: 22px;
    color: var(--pa-ink);
    &[aria-pressed='true'] {
      background: var(--pa-ink);
      color: var(--pa-background);
      text-decoration: none;
    }
  }

  /* Lettering */
  .lettered {
    color: ${INKS.indigo};
  }
  & svg.lettered,
  .lettering svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 3.6;
    stroke-linecap: square;
    stroke-linejoin: round;
  }
  .lettering svg {
    height: 1.25em;
    margin: 0.15em auto 0;
    stroke-width: 2.2;
    stroke-linecap: round;
  }
  & p.lettered {
    font-size: calc(28 * var(--unit));
  }

  /* In play */
  .call {
    position: absolute;
    left: 50%;
    top: 10%;
    translate: -50%;
    width: max-content;
    max-width: 96%;
    flex-wrap: wrap;
    gap: 0 0.6em;
    color: ${INKS.cream};
    font-size: 1.1em;
    -webkit-text-stroke: 0.25em ${INKS.indigo};
    paint-order: stroke;
  }
  &[data-tall] .call {
    top: -15%;
    max-width: 64%;
  }
  .banner {
    font-size: 2.2em;
    animation: pa-rise 0.4s ease-out;
  }
  .pa-keys kbd {
    -webkit-text-stroke: 0;
    border-radius: 0.4em;
  }
  .tally {
    gap: min(1em, 2.4cqw);
    & b {
      font-size: clamp(16px, 4.4cqw, 22px);
      color: var(--pa-ink);
    }
  }
  @container (max-width: 359px) {
    .round {
      display: none;
    }
  }
`;
