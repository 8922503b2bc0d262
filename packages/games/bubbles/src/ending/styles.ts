import { css } from '@pocket-arcade/stage';
import { INKS } from '../palette.ts';
import { PAPER_CSS } from '../art/paper.ts';

export const ENDING_CSS: string = css`
  /* The pearl */
  .pa-ended {
    justify-content: end;
    padding: 0 4px max(8px, 2.5cqh);
    background: none;
  }
  .won,
  .pearl {
    position: absolute;
    left: 50%;
    translate: -50% -50%;
    display: grid;
    justify-items: center;
    color: ${INKS.indigo};
    font-size: max(12px, 11 * var(--unit));
    font-weight: 700;
  }
  .won {
    width: calc(280 * var(--unit));
    margin-top: calc(10 * var(--unit));
    > svg {
      width: calc(170 * var(--unit));
    }
  }
  .pearl {
    width: calc(104 * var(--unit));
    grid-template-columns: 100%;
  }
  .time {
    max-width: 100%;
    font-size: calc(22 * var(--unit));
    & svg {
      width: calc(100 * var(--unit));
      height: auto;
      margin-bottom: -0.2em;
      stroke-width: 2.6;
    }
  }
  .pa-after {
    gap: 0.4em;
    > .pa-button {
      padding: 0 0.8em;
    }
    > .pa-note {
      padding: 0.3em 0.9em;
      border-radius: 1em;
      background: var(--pa-background);
    }
    > .pa-sign {
      border-color: ${INKS.indigo};
      background: ${INKS.cream};
      color: ${INKS.indigo};
      box-shadow: 0 3px ${INKS.indigo};
    }
  }

  /* The lantern */
  .pa-top-ten {
    padding: 4px;
    overflow: clip;
    background:
      repeating-conic-gradient(color-mix(in srgb, ${INKS.gold} 14%, transparent) 0 5deg, transparent 0 15deg),
      radial-gradient(${INKS.teal} 30%, color-mix(in srgb, ${INKS.indigo} 85%, transparent));
    > .pa-board {
      ${PAPER_CSS}
      isolation: isolate;
      gap: 0.1em;
      width: min(96%, 22em);
      padding: 1.7em 2.4em 1.9em;
      font-size: max(12px, 0.9em, 2.4cqmin + 0.3em);
    }
    @container (orientation: landscape) {
      > .pa-board:has(li:nth-child(6)) {
        width: min(96%, 32em);
        padding: 1.2em 3.2em 1.4em;
      }
    }
  }
  .lantern {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke-width: 2;
    & path {
      vector-effect: non-scaling-stroke;
    }
  }
  .pa-boards,
  .pa-naming {
    gap: 0.2em;
  }
  .pa-board-end {
    gap: 0.3em;
    margin-top: 0.4em;
    flex-wrap: nowrap;
  }
  .pa-board .pa-button {
    padding: 0 0.7em;
  }
  .pa-scores li {
    border-color: ${INKS.gold};
    &:not([aria-current='true']) > :first-child {
      color: var(--pa-accent-ink);
    }
  }
`;
