import { css } from '@pocket-arcade/stage';
import { PAPER } from './palette.ts';

export const CSS: string = css`
  --pa-radius: 0.3em;
  --lift: 0.7cqmin 0.9cqmin ${PAPER.shadow};

  /* The start */
  .pa-start {
    padding: 0;
  }
  .cover {
    position: relative;
    container-type: size;
    width: min(100cqw, 133.33cqh);
    height: min(100cqh, 75cqw);
  }
  .invitation {
    position: absolute;
    inset: auto 4% 2.2%;
    align-items: end;
    justify-content: space-between;
    text-align: left;
    font-size: max(11px, 3cqw);
    color: ${PAPER.cream};
    & p {
      padding-bottom: 2.4cqh;
    }
    .pa-button.pa-primary {
      min-height: max(44px, 2.2em);
      border-color: currentColor;
    }
  }

  /* Paper */
  .pa-ending > * {
    background: var(--pa-background);
    box-shadow: var(--lift);
  }
  .pa-ending > .pa-column::before {
    content: '';
    position: absolute;
    top: -0.6em;
    left: calc(50% - 2.2em);
    width: 4.4em;
    height: 1.1em;
    rotate: -4deg;
    background: ${PAPER.teal};
    opacity: 0.8;
  }
  .pa-button.pa-primary {
    box-shadow: 0.15em 0.2em ${PAPER.shadow};
  }

  /* In play */
  .pa-demo {
    align-items: end;
    justify-content: start;
    padding: 19cqmin 4cqmin 0;
  }
  .news {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1em;
    font-size: clamp(10px, 3.3cqw, 14px);
    line-height: 1.1;
    text-align: left;
    white-space: normal;
  }
  .memo {
    padding: 0.15em 0.4em;
    font-size: clamp(10px, 3.3cqw, 20px);
    color: ${PAPER.ink};
    background: ${PAPER.gold};
    overflow-wrap: anywhere;
    animation: pa-rise 0.25s ease-out;
  }
  .tally {
    position: absolute;
    top: 2.2%;
    right: 1.9%;
    width: 12%;
    padding: 1.2cqw 0;
    rotate: 2deg;
    background: ${PAPER.gold};
    box-shadow: var(--lift);
    font-size: max(10px, 2.4cqw);
    line-height: 0.9;
    /* Dark enough to be read through the veil of a pause. */
    color: color-mix(in srgb, ${PAPER.ink} 60%, black);
    & b {
      display: block;
      font-size: 5.4cqw;
      font-variant-numeric: tabular-nums;
      animation: pa-rise 0.2s ease-out;
    }
  }

  /* The ending */
  .pa-ended {
    padding: 0;
    background: none;
  }
  .pa-ending {
    position: relative;
    justify-content: end;
    width: min(100cqw, 133.33cqh);
    min-height: min(100cqh, 75cqw);
    padding: 17cqmin 3% 2cqmin;
    > .pa-column {
      position: relative;
      flex-flow: row wrap;
      width: 67%;
      padding: 3cqmin 4cqmin;
      gap: 2.2cqmin;
      font-size: max(11px, 3.2cqmin);
    }
    > .pa-column > .pa-note {
      width: 100%;
    }
    > .pa-scores {
      position: absolute;
      top: 16.5%;
      left: 4%;
      width: 25%;
      gap: 0;
      padding: 0.5em;
      font-size: 1.95cqmin;
      line-height: 1;
      rotate: -1.5deg;
      &::before {
        content: attr(aria-label);
        padding-bottom: 0.2em;
        font-size: 1.3em;
      }
      & li {
        padding: 0.1em 0.4em;
      }
      [aria-current='true'] {
        color: ${PAPER.ink};
        background: ${PAPER.gold};
      }
    }
  }
  .pa-name {
    width: 6.8em;
  }
  .pa-ending .pa-primary {
    flex: auto;
  }

  .report {
    width: 100%;
    text-align: left;
    --verdict: var(--pa-accent-ink);
    &[data-ending='passed'] {
      --verdict: color-mix(in srgb, ${PAPER.pine} 85%, ${PAPER.ink});
      /* Green ink needs its own paper under a dark theme. */
      .pa-heading,
      & td b {
        background: ${PAPER.cream};
      }
    }
    & header,
    & footer {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.6em;
    }
    & header {
      padding-bottom: 2.4cqmin;
      border-bottom: 0.3em double ${PAPER.coral};
    }
    .pa-heading {
      flex: none;
      max-width: 60%;
      padding: 0.1em 0.35em;
      font-size: 1.3em;
      rotate: -4deg;
      color: var(--verdict);
      border: 0.12em solid;
      border-radius: 0.25em;
      animation: pa-rise 0.3s ease-out;
    }
    & table {
      width: 100%;
      border-collapse: collapse;
      font-size: 1.15em;
      font-variant-numeric: tabular-nums;
    }
    & tr {
      border-bottom: 2px solid ${PAPER.sky};
    }
    & th {
      text-align: left;
      padding: clamp(1px, 5cqmin - 9px, 1.8cqmin) 0;
    }
    & td {
      text-align: right;
      font-size: 0.87em;
    }
    & td:last-child {
      width: 2.6em;
      text-align: center;
      rotate: -8deg;
      font-size: 1.5em;
      line-height: 1;
      color: var(--verdict);
    }
    & td b {
      display: inline-block;
    }
    & footer {
      padding-top: 1.8cqmin;
      > :last-child {
        flex: none;
      }
      & b {
        font-size: 1.4em;
        line-height: 1;
      }
    }
  }

  @container (max-width: 560px) {
    .pa-ending {
      .pa-icon {
        display: none;
      }
      .pa-button {
        padding: 0 0.4em;
      }
      .pa-row {
        flex: 1 116px;
        gap: 4px;
      }
      .pa-primary {
        flex: 1 0;
        white-space: normal;
      }
      .pa-name {
        flex: 1;
        width: 0;
        padding: 0 0.3em;
        &::placeholder {
          font-size: 11px;
        }
      }
      > .pa-column {
        width: 70%;
        padding: 4.5cqmin 3.5cqmin 3cqmin;
        column-gap: 4px;
      }
    }
  }
  @container (max-width: 330px) {
    .pa-ending {
      padding-top: 4px;
      > .pa-column {
        font-size: 10px;
      }
    }
  }
`;
