import { css } from '../../css.ts';

/** The ribbon, the button in the bar, the card for sharing, and what a server adds to the top ten. */
export const CONTEST_CSS: string = css`
  .pa-ribbons {
    order: -1;
    flex: none;
    font-size: clamp(12px, 8px + 1.1cqw, 18px);
    line-height: 1.15;
  }
  .pa-ribbon {
    display: grid;
    place-items: center;
    height: 2.85em;
    padding: 0 10px;
    overflow: clip;
    background: color-mix(in srgb, var(--pa-ink) 6%, var(--pa-background));
  }
  .pa-rival[data-loud] {
    color: var(--pa-on-accent);
    background: var(--pa-accent);
  }
  .pa-headline {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.6em;
    & b {
      font-size: 1.15em;
      font-weight: 700;
    }
  }
  .pa-notice {
    padding: 0.35em 10px;
    border-bottom: 1px solid var(--pa-line);
    font-size: max(12px, 0.8em);
    overflow-wrap: anywhere;
  }
  .pa-pace {
    display: grid;
    grid: auto-flow / auto minmax(0, 1fr) minmax(4ch, auto);
    align-items: center;
    gap: 0 0.9em;
    width: min(100%, 44em);
    font-size: max(12px, 0.85em);
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  .pa-lane {
    width: 100%;
    height: 10px;
    overflow: visible;
    color: var(--pa-soft);
    fill: currentColor;
    stroke: currentColor;
    stroke-linecap: round;
    > :first-child {
      stroke: var(--pa-line);
      stroke-width: 2;
    }
    > :nth-child(2) {
      stroke-width: 2;
      stroke-dasharray: 1 5;
    }
    &[data-own] {
      color: var(--pa-accent-ink);
      > :nth-child(2) {
        stroke-width: 4;
        stroke-dasharray: none;
      }
    }
  }

  .pa-offer {
    flex: 1;
    height: 100%;
    container-type: inline-size;
    text-align: left;
    > button {
      min-width: 44px;
      max-width: 100%;
      height: 44px;
      outline-offset: -2px;
      > span {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 0.4em;
        height: 34px;
        padding: 0 0.7em;
        border-radius: var(--pa-radius);
        font-size: 13px;
        line-height: 1.1;
        text-align: left;
        white-space: normal;
      }
    }
    &:not([data-loud]) > button > span {
      padding: 0;
    }
    &[data-loud] > button > span {
      color: var(--pa-on-accent);
      background: var(--pa-accent);
      font-weight: 700;
    }
    @container (max-width: 170px) {
      > button > span {
        padding: 0 0.35em;
        font-size: 12px;
      }
    }
    @container (84px < width <= 124px) {
      & svg {
        display: none;
      }
    }
    @container (max-width: 84px) {
      > button span span {
        display: none;
      }
    }
  }

  .pa-square.pa-square {
    justify-content: center;
    width: max(44px, 2.6em);
    padding: 0;
    /* A narrow title may drop the icons of buttons that have words too. */
    > svg {
      display: block !important;
    }
  }
  .pa-share {
    width: min(100%, 24em);
    gap: 0.5em;
    > .pa-heading {
      font-size: 1.4em;
    }
    > .pa-name {
      width: min(100%, 12em);
      padding: 0 0.6em;
      font-size: max(16px, 1em);
      user-select: text;
      -webkit-user-select: text;
    }
    > .pa-link {
      width: 100%;
      font-family: system-ui;
      text-transform: none;
    }
  }
  .pa-handed {
    min-height: 1.25em;
    color: var(--pa-accent-ink);
  }

  .pa-hosted > .pa-board {
    flex: 0 1 auto;
    min-height: 0;
    > * {
      flex: none;
    }
    > .pa-lists {
      flex: 0 1 auto;
    }
  }
  .pa-pagers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0 1em;
  }
  .pa-lists {
    position: relative;
    align-self: stretch;
    width: 100%;
    min-height: 3em;
    overflow: hidden auto;
  }
  .pa-hosted .pa-scores:not(.pa-lists *) li > :first-child {
    min-width: max(1.7em, 3.6ch);
  }
  /* It is one line, even in a title whose scores are tiles. */
  .pa-own-place li {
    display: flex !important;
    flex-basis: 100%;
    column-gap: 0.5em !important;
    rotate: none !important;
  }
  .pa-scores [data-picks] {
    cursor: pointer;
  }
  @container (max-width: 400px) {
    .pa-record > .pa-button:not(.pa-square) {
      padding: 0 0.6em;
      > svg {
        display: none;
      }
    }
    .pa-headline > svg {
      display: none;
    }
  }
`;
