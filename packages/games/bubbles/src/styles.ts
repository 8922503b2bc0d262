import { css } from '@pocket-arcade/stage';
import { INKS } from './palette.ts';

// The lettering keeps the print's inks. All other text is on a plate in the theme's.
export const CSS: string = css`
  --pa-radius: 0.2em;
  .pa-button.pa-primary,
  .pa-button.pa-primary:enabled:hover {
    border-color: ${INKS.indigo};
  }

  /* The start */
  .pa-start {
    --unit: min(100cqw / 480, 100cqh / 320);
    justify-content: end;
    padding: 0 0 calc(50cqh - 160 * var(--unit));
    > .lettered,
    > .pa-primary {
      position: absolute;
      left: calc(50% + 84 * var(--unit));
      top: calc(50% + 6 * var(--unit));
      transform: translateX(-50%);
    }
    > .lettered {
      top: calc(50% - 36 * var(--unit));
      width: calc(178 * var(--unit));
      translate: 0 -50%;
    }
    > .pa-primary {
      font-size: 1.15em;
      outline-color: ${INKS.indigo};
      @container (max-width: 440px) {
        margin-top: -2cqw;
        padding: 0 0.6em;
      }
    }
  }
  .options {
    display: flex;
    justify-content: center;
    gap: 0 min(2em, 2cqw);
    padding: 0 min(1.4em, 2cqw);
    border-radius: 1.4em 1.4em 0 0;
    background: var(--pa-background);
  }
  .pa-choice {
    align-items: center;
    & button {
      padding: 0 0.5em;
      font-weight: 700;
      text-underline-offset: 0.4em;
    }
    @container (min-width: 600px) {
      &::before {
        content: attr(aria-label) / '';
        margin-right: 0.5em;
        font-size: 0.8em;
        font-style: italic;
        color: var(--pa-soft);
      }
    }
  }

  /* Lettering */
  .lettered {
    color: ${INKS.indigo};
  }
  .banner .lettered {
    filter: drop-shadow(0 0 2px ${INKS.cream});
  }
  & svg.lettered {
    fill: none;
    stroke: currentColor;
    stroke-width: 3.6;
    stroke-linecap: square;
    stroke-linejoin: round;
  }
  & p.lettered {
    font-size: max(18px, min(6cqw, 9cqh));
  }

  /* In play */
  .plate,
  .pa-ending .pa-note,
  .pa-ending > .pa-scores {
    padding: 0.25em 0.9em;
    border-radius: 0.2em;
    background: var(--pa-background);
  }
  .hint {
    position: absolute;
    left: 50%;
    top: 3%;
    translate: -50%;
    width: max-content;
    max-width: 96%;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }
  .tally {
    gap: min(1em, 2.4cqw);
    font-variant-numeric: tabular-nums;
    & b {
      font-size: 16px;
      font-weight: 700;
      color: var(--pa-ink);
    }
    & svg {
      height: clamp(15px, 4.4cqw, 22px);
      fill: none;
      stroke: currentColor;
      stroke-width: 2.2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    & kbd {
      border-radius: 0.4em;
    }
  }
  @container (max-width: 359px) {
    .round {
      display: none;
    }
  }
  .banner {
    position: absolute;
    inset: 10% 0 auto;
    animation: pa-rise 0.4s ease-out;
  }

  /* The ending */
  .pa-ended {
    justify-content: start;
    padding: max(9cqh, 50cqh - 27.5cqw) 4px 0;
    background: none;
  }
  .pa-ending {
    align-items: start;
    gap: 1.5em;
    > .pa-column {
      flex-flow: wrap;
      gap: 0.4em;
      max-width: 23em;
    }
    > .pa-scores {
      padding: 0.6em;
      font-size: 0.8em;
    }
    .pa-name {
      width: min(8em, 40cqw);
    }
  }
  .won {
    width: 100%;
    gap: 0.2em;
  }
  .won svg,
  .banner svg {
    width: min(42cqw, 63cqh);
  }
  @container (max-width: 420px) {
    .pa-ending {
      .pa-button {
        padding: 0 0.5em;
      }
      .pa-row {
        gap: 0.3em;
      }
      .pa-icon {
        display: none;
      }
    }
  }
`;
