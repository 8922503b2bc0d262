import { css } from '@pocket-arcade/stage';
import { INK } from './palette.ts';

// Words that stand on the lawn are in the illustration's ink, whatever the theme.
export const CSS: string = css`
  --pa-radius: 0.8em;
  --edge: max(1.5px, 0.36cqmin) solid var(--pa-ink);

  /* The start */
  .pa-start {
    padding: 0;
  }
  .page {
    position: relative;
    container-type: size;
    width: min(100cqw, 125cqh);
    height: min(100cqh, 80cqw);
  }
  .banner {
    position: absolute;
    top: 8.4%;
    left: 50%;
    translate: -50%;
    width: max-content;
    max-width: 92%;
    font-size: 7.2cqw;
    line-height: 1.1;
  }
  .banner,
  .outcome .pa-heading {
    rotate: -1.5deg;
    color: var(--pa-background);
    -webkit-text-stroke: 0.2em var(--pa-ink);
    paint-order: stroke;
    filter: drop-shadow(0 0.06em var(--pa-ink));
  }
  .invitation {
    position: absolute;
    right: 7%;
    bottom: 5%;
    width: max(46%, 140px);
    padding: 0.9em 0.6em;
    gap: 0.7em;
    font-size: max(11px, 2.5cqw);
    background: var(--pa-background);
    border: var(--edge);
    border-radius: 1.2em 0.8em 1.3em 0.7em;
    .pa-button {
      font-size: 1.3em;
    }
  }
  .hints {
    gap: 0.5em;
    font-size: max(11px, 0.75em);
    color: var(--pa-soft);
  }
  .pa-button.pa-primary,
  .pa-button.pa-primary:enabled:hover {
    border: var(--edge);
    box-shadow: 0 0.18em var(--pa-ink);
  }

  /* In play */
  .tally {
    position: absolute;
    top: 2.6%;
    left: 2.2%;
    min-width: 15%;
    padding: 0.1em 0.4em 0.3em;
    font-size: max(13px, 3.3cqw);
    line-height: 1.1;
    font-variant-numeric: tabular-nums;
    background: var(--pa-background);
    border: var(--edge);
    border-radius: 0.6em;
    & span {
      display: flex;
      justify-content: center;
      height: 0.9em;
    }
    & svg {
      width: 0.78em;
      animation: pa-rise 0.3s ease-out;
    }
  }
  .breath {
    position: absolute;
    top: 2.6%;
    right: 2.4%;
    width: max(52px, 10.5cqw);
    aspect-ratio: 1;
    font-size: max(10px, 2cqw);
    background: var(--pa-background);
    border: var(--edge);
    border-radius: 50%;
    > svg {
      rotate: -90deg;
      fill: none;
      stroke: var(--pa-accent-ink);
      stroke-width: 2;
    }
    & circle {
      transition: stroke-dasharray 0.2s;
    }
    .pa-button {
      position: absolute;
      inset: 0;
      padding: 0 0 0.55em;
      font-size: 1.6em;
      border: 0;
      border-radius: 50%;
      background: none;
    }
    & span {
      position: absolute;
      inset: auto 0 17%;
      pointer-events: none;
    }
    &[data-full='true'] {
      background: var(--pa-accent);
      color: var(--pa-on-accent);
      animation: pa-rise 0.25s ease-out;
      > svg {
        stroke: currentColor;
        stroke-width: 0.6;
      }
    }
  }
  .pa-bar .hints {
    margin: 0 0.6em 0 auto;
  }
  .pa-bar .pa-button {
    flex: none;
    padding: 0 0.6em 0 0;
    border: 0;
    background: none;
    color: var(--pa-ink);
    outline-offset: -3px;
  }
  .pa-demo {
    justify-content: start;
    align-items: end;
    padding: 3cqmin;
  }
  .lane {
    position: absolute;
    right: 7%;
    bottom: 2.5%;
    max-width: 34%;
    padding: 0 0.5em;
    border-radius: 0.7em;
    font-size: max(11px, 2.5cqw);
    background: var(--pa-background);
    border: var(--edge);
  }

  /* The ending */
  .pa-ended {
    justify-content: end;
    justify-content: safe end;
    padding: 0;
    background: none;
  }
  .pa-ending {
    min-height: 42%;
    gap: 1.2em;
    padding: 0 0.5em 1.5%;
    > .pa-column {
      flex-flow: row wrap;
      max-width: 24em;
      gap: 0.5em;
    }
    .pa-note {
      color: ${INK};
    }
    > .pa-scores {
      gap: 0;
      width: 12em;
      padding: 0.4em;
      font-size: 0.68em;
      background: var(--pa-background);
      border: var(--edge);
      border-radius: 0.8em;
      rotate: 1.5deg;
      & li {
        border: 0;
        padding-block: 0.1em;
      }
    }
  }
  .pa-name {
    width: 6.6em;
  }
  .pa-name,
  .pa-ending .pa-button {
    border: var(--edge);
  }
  .outcome {
    width: 100%;
    font-size: max(1em, 3.4cqmin);
    & b {
      white-space: nowrap;
    }
    .pa-heading {
      font-size: max(1.7em, 7.4cqmin);
      margin-bottom: 0.15em;
    }
  }
  &[data-hosts-font] .outcome .pa-heading {
    font-size: max(1.3em, 6cqmin);
  }

  @container (max-width: 330px) {
    .pa-ending {
      .pa-icon {
        display: none;
      }
      .pa-button {
        padding: 0 0.7em;
      }
    }
  }
  @container (max-width: 420px) {
    .invitation .hints:has(kbd) {
      display: none;
    }
  }
`;
