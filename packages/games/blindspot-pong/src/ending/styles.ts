import { css } from '@pocket-arcade/stage';

/** The ending and the top ten are an optician's charts: the theme's negative, between two rails. */
export const CSS: string = css`
  --paper: var(--pa-ink);
  --print: var(--pa-background);

  .pa-paused {
    justify-content: end;
    padding-bottom: 5cqh;
    background: none;
  }
  .pa-lesson > p {
    --pa-soft: currentColor;
    color: color-mix(in srgb, var(--pa-ink) 64%, var(--pa-background));
    & kbd {
      color: inherit;
    }
  }

  .outcome,
  .pa-board {
    --pa-ink: var(--print);
    --pa-background: var(--paper);
    --pa-soft: var(--print);
    --pa-line: var(--print);
    --pa-accent: var(--print);
    --pa-on-accent: var(--paper);
    color: var(--print);
    background: var(--paper);
    box-shadow: 0 0 0 max(5px, 8 * var(--unit)) var(--print);
    &::before,
    &::after {
      content: '';
      position: absolute;
      inset: -7px -12px auto;
      height: 11px;
      border: 2px solid var(--paper);
      border-radius: 8px;
      background: var(--print);
      box-shadow: 0 0 0 3px var(--print);
    }
    &::after {
      inset: auto -12px -7px;
    }
  }

  .pa-ended {
    background: none;
  }
  .outcome {
    position: absolute;
    top: calc(50% - 208 * var(--unit));
    left: calc(50% + 26 * var(--unit));
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    width: calc(300 * var(--unit));
    height: calc(340 * var(--unit));
    padding: calc(14 * var(--unit));
    font-size: max(12px, 17 * var(--unit));
    line-height: 1.1;
    animation: pa-rise 0.25s ease-out;
    & svg {
      width: 100%;
      fill: none;
      stroke: currentColor;
      stroke-linecap: square;
    }
    & p svg {
      height: 1em;
      stroke-width: 2.2;
    }
    & p path + path {
      stroke: var(--paper);
      stroke-width: 0.4;
    }
    > div {
      padding: calc(8 * var(--unit)) 0;
      border: solid;
      border-width: 2px 0 calc(7 * var(--unit));
    }
  }
  .verdict {
    font-size: calc(58 * var(--unit));
    overflow-wrap: anywhere;
    &:not(:has(svg)) {
      font-size: calc(28 * var(--unit));
    }
  }
  .total {
    font-size: calc(108 * var(--unit));
  }
  .points {
    font-size: calc(40 * var(--unit));
  }
  .examiner {
    font-size: max(12px, 0.8em);
  }
  .pa-after {
    position: absolute;
    top: calc(50% + 192 * var(--unit));
    flex-wrap: nowrap;
    translate: 0 -50%;
    > * {
      background-color: var(--pa-background);
      box-shadow: 0 0 0 4px var(--pa-background);
    }
    > .pa-primary {
      background-color: var(--pa-accent);
    }
  }
  &[data-tall] {
    .total {
      font-size: calc(84 * var(--unit));
    }
    .outcome:has(.examiner) .total {
      font-size: calc(62 * var(--unit));
    }
    .verdict:has(svg) {
      font-size: calc(50 * var(--unit));
    }
    .outcome {
      top: calc(50% - 38 * var(--unit));
      left: calc(50% - 190 * var(--unit));
      width: calc(380 * var(--unit));
      height: calc(294 * var(--unit));
    }
    .pa-after {
      top: calc(50% + 314 * var(--unit));
      > * {
        padding: 0 0.6em;
      }
    }
  }

  @container (max-width: 320px) or (max-height: 350px) {
    .outcome:has(.examiner) .total {
      font-size: calc(76 * var(--unit));
    }
  }

  .pa-top-ten {
    padding: 12px 20px;
    background: repeating-radial-gradient(
      circle,
      var(--print) 0 16px,
      color-mix(in srgb, var(--paper) 30%, var(--print)) 17px 24px,
      var(--print) 25px
    );
  }
  .pa-board {
    gap: 0.25em;
    padding: 0.7em 0.6em 1em;
    > .pa-heading {
      font-size: 1.9em;
      letter-spacing: 0.15em;
    }
    .pa-button {
      padding: 0 0.6em;
    }
  }
  .crest {
    height: 3em;
    fill: none;
    stroke: currentColor;
  }
  .pa-scores {
    border-top: 0.3em solid;
    & li {
      align-items: center;
      padding: 0.1em 6px;
      font-size: max(12px, 0.85em);
    }
    & li > :first-child {
      min-width: 20px;
      font-size: 12px;
      text-align: left;
    }
    > :nth-child(-n + 5) {
      font-size: 1em;
    }
    > :nth-child(-n + 3) {
      font-size: 1.15em;
    }
    > :first-child {
      font-size: 1.5em;
    }
    & bdi {
      letter-spacing: 0.06em;
    }
  }
  .pa-scores bdi,
  .pa-sign bdi,
  .pa-name {
    text-transform: uppercase;
  }
  @container (max-height: 500px) {
    .crest {
      position: absolute;
      top: 0.8em;
      left: 0.6em;
      height: 1.7em;
    }
    .pa-board {
      gap: 0.15em;
      font-size: min(1em, 15px);
    }
    .pa-board > .pa-heading {
      font-size: 1.6em;
    }
  }
`;
