import { css } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT } from '../palette.ts';

// Words on a part of the illustration are in its ink, whatever the theme.
export const ENDING_CSS: string = css`
  /* The ending is the book, open on the lawn. */
  .pa-ended {
    justify-content: end;
    justify-content: safe end;
    gap: 0.8em;
    padding: 0 0.5em calc(50cqh - min(50cqh, 40cqw) + 2.6cqmin);
    background: none;
  }
  .book {
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    width: 28em;
    padding: 0 0.4em 0.45em;
    font-size: max(12px, 3.2cqmin);
    animation: pa-rise 0.25s ease-out;
    &::before {
      content: '';
      position: absolute;
      inset: 0.6em 0 0;
      border: var(--edge);
      border-radius: 0.5em;
      background: var(--pa-accent);
      box-shadow: 0.25em 0.3em ${INK}33;
    }
  }
  .leaf {
    position: relative;
    display: grid;
    align-content: center;
    gap: 0.2em;
    padding: 0.55em 0.3em 0.6em;
    border: var(--edge);
    border-radius: 0.3em 45% 0.2em 0.3em / 0.3em 0.9em 0.2em 0.3em;
    background: linear-gradient(to left, var(--pa-line), transparent 9%) var(--pa-background);
    box-shadow: inset 0 -0.2em var(--pa-line);
    + .leaf {
      border-left: 0;
      border-radius: 45% 0.3em 0.3em 0.2em / 0.9em 0.3em 0.3em 0.2em;
      background: linear-gradient(to right, var(--pa-line), transparent 9%) var(--pa-background);
    }
    .pa-heading {
      font-size: 1.5em;
      line-height: 1;
    }
  }
  .moral,
  .total,
  .finis {
    font-size: max(12px, 0.82em);
  }
  .finis {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    color: var(--pa-accent-ink);
    &::before,
    &::after {
      content: '';
      width: 2em;
      border-top: 3px dotted;
    }
  }
  .total b {
    display: block;
    font-size: 4em;
    line-height: 0.92;
    color: var(--pa-accent-ink);
  }
  .street {
    display: flex;
    justify-content: center;
    gap: 0.3em;
    & svg {
      flex: 0 1 2.3em;
      min-width: 0;
    }
  }
  .pa-after .pa-button {
    font-size: max(13px, 0.9em);
    border: var(--edge);
  }
  .pa-after .pa-note {
    color: ${INK};
  }
  &[data-tall] {
    .pa-ended {
      padding-bottom: calc(50cqh - min(50cqh, 74cqw) + 5cqw);
    }
    .book {
      width: 22.4em;
      font-size: 1em;
    }
    .leaf {
      min-height: min(10em, 28cqh);
    }
    .leaf .pa-heading {
      padding: 0 0.3em;
    }
    .moral {
      text-wrap: balance;
      font-size: max(12px, 0.76em);
    }
    .pa-after .pa-button {
      padding: 0 0.7em;
    }
  }

  /* The top ten is a house, with a brick for each score. */
  .pa-top-ten {
    padding: 0.3em;
    background:
      radial-gradient(90% 22% at 50% 100%, ${COLOUR.meadowNear}, ${COLOUR.meadowFar} 99.5%, transparent),
      radial-gradient(55% 38% at 4% 100%, ${PAINT.leaves[0]} 99.5%, transparent),
      radial-gradient(60% 44% at 100% 100%, ${COLOUR.nearHill} 99.5%, transparent),
      radial-gradient(70% 50% at 30% 100%, ${COLOUR.farHill} 99.5%, transparent),
      radial-gradient(8cqmin at 88% 10%, ${COLOUR.butter} 98%, transparent),
      linear-gradient(${COLOUR.skyHigh}, ${COLOUR.skyLow} 70%);
    > .pa-board {
      isolation: isolate;
      width: min(100%, 23em);
      gap: 0.35em;
      padding: 0 2em 0.8em;
      font-size: max(12px, min(4.2cqw, 3.6cqh));
      &::before {
        content: '';
        position: absolute;
        inset: 0 1.2em;
        z-index: -1;
        margin-top: 27%;
        border: 0.4em solid ${PAINT.bark[0]};
        border-bottom-color: ${PAINT.stone[1]};
        outline: 2px solid ${INK};
        background: var(--pa-background);
      }
    }
    .pa-button,
    .pa-name {
      padding: 0 0.6em;
      border: var(--edge);
    }
    .pa-primary {
      min-width: 4.8em;
    }
  }
  .roof {
    width: calc(100% + 4em);
    aspect-ratio: 512 / 150;
  }
  .pa-board > .pa-heading {
    position: absolute;
    top: 0;
    margin-top: calc(20% - 0.6em);
    font-size: 2em;
  }
  .pa-scores {
    gap: 2px 0.3em;
    & li {
      padding: 0.08em 0.5em;
      border: 1.5px solid ${INK};
      border-radius: 0.35em 0.25em 0.4em 0.2em;
      color: ${COLOUR.white};
      background: ${PAINT.brick[1]};
      box-shadow: inset 0 -0.18em ${INK}26;
    }
    > :nth-child(n + 4) {
      color: ${INK};
      background: ${PAINT.plank[0]};
    }
    > :nth-child(n + 7) {
      background: ${COLOUR.butter};
    }
    & li[aria-current='true'] {
      color: ${COLOUR.white};
      background: ${COLOUR.wallpaper};
    }
  }
  @container (orientation: landscape) {
    .pa-top-ten > .pa-board:has(li:nth-child(6)) {
      width: min(100%, 29em);
    }
  }
`;
