import { css } from '@pocket-arcade/stage';
import { INK } from './palette.ts';

// Words on the lawn are in the illustration's ink, whatever the theme.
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
    right: 4.5%;
    bottom: 31%;
    width: 57%;
    font-size: 7cqw;
    line-height: 1.1;
  }
  .banner,
  .pa-board > .pa-heading {
    rotate: -1.5deg;
    color: var(--pa-background);
    -webkit-text-stroke: 0.2em var(--pa-ink);
    paint-order: stroke;
    filter: drop-shadow(0 0.06em var(--pa-ink));
  }
  .invitation {
    position: absolute;
    top: 71%;
    right: 4.5%;
    width: 57%;
    gap: 0.6em;
    font-size: max(12px, 2.7cqw);
    color: ${INK};
    .pa-button {
      font-size: 1.3em;
    }
  }
  .hints {
    gap: 0.5em;
    font-size: max(12px, 0.75em);
  }
  .pa-button.pa-primary,
  .pa-button.pa-primary:enabled:hover {
    border: var(--edge);
    box-shadow: 0 0.18em var(--pa-ink);
  }

  /* In play. The plate lies over the whole stage, whose units it takes. */
  --middle: 50%;
  .pa-scene {
    container-type: normal;
  }
  .plate {
    position: absolute;
    top: calc(var(--middle) - 50cqh);
    left: calc(50% - 50cqw);
    width: 100cqw;
    height: 100cqh;
  }
  .pa-lesson {
    position: absolute;
    inset: 0;
    container-type: size;
    --pa-hand: var(--pa-background);
    --pa-hand-line: var(--pa-ink);
    & p {
      border: 2px solid;
    }
  }
  .pa-restart {
    position: absolute;
    top: calc(2.6% + max(44px, 11.4cqmin));
    left: 2.2%;
    padding: 0 0.7em;
    font-size: max(12px, 0.7em);
    border: var(--edge);
  }
  .tally {
    position: absolute;
    top: 2.6%;
    left: 2.2%;
    min-width: 4.4em;
    padding: 0.1em 0.4em 0.3em;
    font-size: max(15px, 4.1cqmin);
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
    width: max(52px, 13cqmin);
    aspect-ratio: 1;
    font-size: max(12px, 2.6cqmin);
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
    > span {
      position: absolute;
      inset: auto 0 17%;
      pointer-events: none;
    }
    .pa-keys {
      top: 92%;
      bottom: auto;
      justify-content: center;
      font-size: max(12px, 0.7em);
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
  .pa-demo {
    justify-content: start;
    align-items: end;
    padding: 3cqmin;
  }
  @container (aspect-ratio > 1.8) {
    .breath {
      top: 52%;
      width: 24cqh;
    }
  }

  /* Upright */
  &[data-tall] {
    --middle: 65.1%;
    .page {
      width: min(100cqw, 67.3cqh);
      height: min(100cqh, 148.5cqw);
    }
    .page .banner {
      inset: 3.6% 4% auto;
      width: auto;
      font-size: 11.6cqw;
    }
    .invitation {
      inset: auto 5% 2.4%;
      flex-direction: row;
      width: auto;
      padding: 0.5em 0.7em 0.7em;
      font-size: max(13px, 4.4cqw);
      color: inherit;
      background: var(--pa-background);
      border: var(--edge);
      border-radius: 0.8em;
    }
    .hints {
      display: none;
    }
    .tally {
      left: 4%;
      display: flex;
      align-items: center;
      gap: 0.4em;
      padding: 0.2em 0.5em;
      font-size: 1.45em;
    }
    .pa-restart {
      inset: 2.6% 4% auto auto;
    }
    .breath {
      top: calc(50% + min(57.5cqw, 38.7cqh));
      right: 3%;
      width: max(46px, min(15cqw, 10cqh));
    }
    .breath > span {
      bottom: 22%;
      line-height: 1;
    }
    .breath .pa-button {
      padding-bottom: 0.9em;
      font-size: 1.25em;
    }
    .breath .pa-keys {
      display: none;
    }
  }
`;
