import { css } from '@pocket-arcade/stage';
import { AIRMAIL_BORDER, perforated } from '../art/airmail.ts';
import { AQUA, CREAM, DEEP, MUSTARD, NAVY, PINK, PLUM, SHADE, TEAL, THEME } from '../palette.ts';
import { units } from '../styles.ts';

export const ENDING_CSS: string = css`
  /* The postcard */
  .greeting {
    --under: ${SHADE};
    left: 8.5%;
    top: 13%;
    width: ${units(420)};
    font-size: max(12px, ${units(22)});
    > :nth-child(2) {
      font-size: 2.55em;
    }
    > :last-child {
      justify-self: start;
      padding: 0.25em 0.4em;
      background: ${THEME.accent};
    }
  }
  .pa-ended {
    color: ${CREAM};
    .pa-after {
      position: relative;
      gap: 0.4em;
    }
    .pa-note {
      color: inherit;
    }
    .pa-sign {
      color: var(--pa-ink);
    }
    .figures {
      left: 69%;
      top: 24.5%;
      width: 25%;
      display: grid;
      grid: auto-flow / 100%;
      color: ${NAVY};
      font-size: ${units(28)};
      --pa-accent-ink: ${THEME.accent};
      & p {
        justify-content: space-between;
        padding: min(0.5em, 1.7cqh) 0 0.25em;
        border-bottom: 1px solid ${TEAL};
        > * {
          min-width: 0;
        }
      }
      > :first-child {
        display: grid;
        grid: auto-flow / 100%;
        > :last-child {
          font-size: 2.5em;
        }
      }
    }
  }
  &[data-tall] {
    .greeting {
      left: 10%;
      top: 9.5%;
      width: ${units(600)};
      font-size: max(12px, ${units(32)});
    }
    .pa-after {
      min-height: ${units(124)};
      font-size: max(12px, ${units(28)});
      .pa-button {
        padding: 0 0.6em;
        letter-spacing: 0.02em;
      }
      .pa-icon {
        display: none;
      }
      & bdi {
        max-width: 5em;
      }
    }
    .pa-ended .figures {
      left: 8%;
      top: 57.5%;
      width: 55%;
      font-size: ${units(38)};
      & p {
        padding: 0.3em 0 0.25em;
      }
    }
  }

  /* The top ten is a sheet of stamps. */
  .pa-top-ten {
    padding: 0.4em;
    background: repeating-radial-gradient(circle at 50% 110%, ${DEEP} 0 4em, ${NAVY} 0 8em);
    > .pa-board {
      ${AIRMAIL_BORDER}
      display: grid;
      grid: auto-flow / auto 1fr;
      gap: 0 0.6em;
      width: min(100%, 40em);
      padding: 0.3em 0.5em 0.5em;
      background: var(--pa-background);
      > * {
        grid-column: 1 / -1;
      }
      > .crest {
        grid-area: 1 / 1 / 3;
        width: 6.4em;
        aspect-ratio: 330 / 216;
        border-radius: 50% 50% 0.3em 0.3em / 80% 80% 0.3em 0.3em;
        background: ${TEAL};
      }
      > :is(.pa-heading, .pa-boards) {
        grid-column: 2;
        justify-content: start;
        text-align: left;
      }
      > .pa-heading {
        align-self: end;
        color: var(--pa-accent-ink);
        font-size: 2em;
        -webkit-text-stroke: 0.04em;
      }
      > .pa-boards {
        align-self: start;
      }
      > :is(.pa-scores, .pa-row:not(.pa-boards), .pa-note) {
        margin-top: 0.4em;
      }
    }
    .pa-board-end .pa-button {
      padding: 0 0.6em;
      font-size: max(12px, 0.9em);
    }
    .pa-board .pa-scores {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 3px;
    }
    .pa-scores li {
      ${perforated('var(--stamp)')}
      --stamp: ${DEEP};
      display: grid;
      grid: 'rank' 1fr 'score' 'name' / 100%;
      gap: 0;
      place-items: center;
      width: calc(20% - 3px);
      padding: max(6px, 2.4cqh) 7px;
      border: 0;
      line-height: 1.15;
      color: ${CREAM};
      &:nth-child(even) {
        --stamp: ${PLUM};
      }
      &:nth-child(-n + 3) {
        color: ${NAVY};
      }
      &:nth-child(1) {
        --stamp: ${MUSTARD};
      }
      &:nth-child(2) {
        --stamp: ${AQUA};
      }
      &:nth-child(3) {
        --stamp: ${PINK};
      }
      &[aria-current='true'] {
        --stamp: ${THEME.accent};
        color: ${CREAM};
        rotate: -3deg;
      }
      > :first-child {
        grid-area: rank;
        width: 1.7em;
        border: 2px solid;
        border-radius: 50%;
        line-height: calc(1.7em - 4px);
        text-align: center;
      }
      > bdi {
        grid-area: name;
        max-width: 100%;
      }
      > :last-child {
        grid-area: score;
        font-size: 1.35em;
        white-space: nowrap;
      }
    }
  }
  @container (orientation: landscape) and (max-height: 440px) {
    .pa-top-ten > .pa-board {
      width: min(100%, 46em);
      font-size: max(12px, 0.82em);
    }
  }
  @container (min-width: 700px) and (min-height: 540px) {
    .pa-top-ten > .pa-board {
      font-size: 1.15em;
    }
    .pa-top-ten .pa-scores li {
      padding-block: 4cqh;
    }
  }
  &[data-tall] .pa-top-ten .pa-scores li {
    grid: 'rank score' 'rank name' / auto minmax(0, 1fr);
    gap: 0 0.3em;
    justify-items: end;
    width: calc(50% - 2px);
    padding-inline: 9px;
    padding-block: clamp(5px, 4.5cqh - 14px, 1em);
  }
`;
