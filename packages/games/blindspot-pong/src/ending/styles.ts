import { css } from '@pocket-arcade/stage';

/** The result lies over the great eye. The top ten is an optician's chart: the theme's negative, between two rails. */
export const CSS: string = css`
  --paper: var(--pa-ink);
  --print: var(--pa-background);

  .pa-paused {
    justify-content: end;
    padding-bottom: 5cqh;
    background: none;
  }
  .pa-lesson > p {
    color: var(--pa-soft-ink, var(--pa-ink));
    & kbd {
      color: inherit;
    }
  }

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
    top: calc(50% - 30 * var(--unit));
    left: 50%;
    color: var(--pa-ink);
    font-size: max(12px, 15 * var(--unit));
    line-height: 1.1;
    > * {
      position: absolute;
      translate: -50% -50%;
      width: max-content;
    }
    & svg {
      display: block;
      height: 1em;
      max-width: 100%;
      margin: auto;
      fill: none;
      stroke: currentColor;
      stroke-width: 2.2;
      stroke-linecap: square;
    }
    & path + path {
      stroke: var(--pa-background);
      stroke-width: 0.4;
    }
  }
  .outcome > .pupil {
    display: grid;
    grid-template-columns: 100%;
    gap: calc(5 * var(--unit));
    width: calc(166 * var(--unit));
  }
  .verdict {
    font-size: calc(38 * var(--unit));
    overflow-wrap: anywhere;
    &:not(:has(svg)) {
      font-size: max(12px, 20 * var(--unit));
    }
  }
  .points {
    font-size: calc(88 * var(--unit));
  }
  .tally {
    top: calc(176 * var(--unit));
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .total {
    font-size: calc(58 * var(--unit));
  }
  .examiner {
    top: calc(-192 * var(--unit));
    right: calc(-352 * var(--unit));
    max-width: calc(320 * var(--unit));
    padding: 0.3em 0.6em;
    background: var(--pa-background);
    .outcome > & {
      translate: 0 -50%;
    }
  }
  .pa-after {
    position: absolute;
    top: min(50% + 212 * var(--unit), 100% - 25px);
    flex-wrap: nowrap;
    background: var(--pa-background);
    box-shadow: 0 0 0 4px var(--pa-background);
    translate: 0 -50%;
  }
  &[data-tall] {
    .outcome > .examiner {
      top: calc(-316 * var(--unit));
      right: auto;
      translate: -50% -50%;
    }
    .pa-after {
      top: calc(50% + 314 * var(--unit));
      > * {
        padding: 0 0.6em;
      }
    }
  }

  @container (max-height: 420px) and (orientation: landscape) {
    .tally {
      top: calc(169 * var(--unit));
    }
    .total {
      font-size: calc(46 * var(--unit));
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
      padding-top: 1em;
      font-size: min(1em, 15px);
    }
    .pa-board > .pa-heading {
      font-size: 1.6em;
    }
  }
`;
