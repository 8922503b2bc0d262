import { css } from '@pocket-arcade/stage';
import { SHEET, STRIP_HEIGHT } from './art/paper.ts';
import { AQUA, CREAM, MUSTARD, NAVY, RED, SHADE, TEAL, THEME } from './palette.ts';

/** A length in the units of the picture, so that words keep their places on it. */
function units(length: number): string {
  return `calc(${length} * var(--unit))`;
}

// Words that lie straight on the picture keep their own colours under any theme.
export const CSS: string = css`
  font-weight: 600;
  --pa-radius: 0.2em;
  --unit: min(100cqw / ${SHEET.width}, 100cqh / ${SHEET.height});
  .pa-button,
  .pa-heading {
    text-transform: uppercase;
    letter-spacing: 0.06em;
  }
  .lettering {
    display: block;
    font-weight: 700;
    line-height: 1;
    & svg {
      height: 1em;
      max-width: 100%;
      fill: currentColor;
      overflow: visible;
    }
  }

  .sheet {
    position: absolute;
    inset: 0;
    margin: auto;
    width: ${units(SHEET.width)};
    height: ${units(SHEET.height)};
    pointer-events: none;
    text-align: left;
  }
  .headline {
    position: absolute;
    display: grid;
    grid: auto-flow / 100%;
    gap: ${units(12)};
    width: ${units(440)};
    color: ${CREAM};
    filter: drop-shadow(${units(3)} ${units(4)} var(--under));
    .lettering {
      rotate: -5deg;
      transform-origin: 0;
    }
    > :first-child {
      color: ${MUSTARD};
    }
    .lettering > :only-child {
      display: block;
      font-size: max(10px, 0.75em);
    }
    & path:nth-child(even) {
      translate: 0 0.6px;
    }
  }

  /* The start */
  .logo {
    left: 5%;
    top: 7.5%;
    font-size: ${units(72)};
    --under: ${RED};
  }
  .pa-start,
  .pa-ended {
    justify-content: end;
    background: none;
    padding: 0 0.5em max(4px, 50cqh - ${units(282)});
  }
  .caption {
    position: relative;
    gap: min(2em, 2cqw);
    width: ${units(700)};
    justify-content: space-between;
    text-align: left;
    font-size: clamp(12px, ${units(21)}, 1em);
    font-weight: 700;
    color: ${CREAM};
    > div {
      font-size: max(10.5px, 1em);
      line-height: 1.5;
    }
    .pa-primary {
      flex: none;
      font-size: 1.3em;
    }
  }

  /* In play */
  .figures {
    position: absolute;
    font-size: max(13px, ${units(26)});
    & p {
      display: flex;
      gap: 0.3em;
      align-items: baseline;
    }
    & p > :first-child {
      font-size: max(8px, 0.55em);
    }
    > :first-child > :last-child {
      color: var(--pa-accent-ink);
    }
  }
  .pa-layer .figures {
    inset: 0 2.5% auto;
    height: ${units(STRIP_HEIGHT)};
    display: grid;
    grid: 1fr / 1fr auto 1fr;
    align-items: center;
    > :last-child {
      justify-content: end;
    }
  }
  .banner {
    position: absolute;
    left: 50%;
    top: 13%;
    translate: -50%;
    rotate: -3deg;
    display: grid;
    justify-items: center;
    gap: 0.3em;
    padding: 0.5em 1em;
    white-space: nowrap;
    font-weight: 700;
    background: var(--pa-background);
    animation: pa-enter 0.3s 2s reverse both;
    .lettering {
      font-size: 1.3em;
      color: var(--pa-accent-ink);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .banner {
      display: none;
    }
  }
  .pa-demo {
    padding-bottom: 30cqh;
  }
  &[data-pilot='demo'] .banner {
    display: none;
  }
  .pa-paused {
    background: ${SHADE};
  }
  /* Under that shade an accent is too faint. */
  &:has(.pa-paused) .figures {
    --pa-accent-ink: var(--pa-ink);
  }
  .pa-hints > .lettering {
    min-width: 0;
    margin: 0 0.6em;
    font-size: 11px;
    color: var(--pa-ink);
  }
  .stop {
    flex: none;
    margin: 0 -4px 0 2px;
    width: 0.6em;
    height: 0.6em;
    rotate: 45deg;
    background: var(--pa-line);
    &[data-reached='true'] {
      background: var(--pa-accent-ink);
    }
  }

  /* The postcard */
  .greeting {
    --under: ${SHADE};
    left: 8.5%;
    top: 13%;
    width: ${units(420)};
    font-size: max(9px, ${units(22)});
    > :nth-child(2) {
      font-size: ${units(56)};
    }
    > :last-child {
      justify-self: start;
      padding: 0.25em 0.4em;
      background: ${THEME.accent};
    }
  }
  .pa-ended {
    color: ${CREAM};
    .pa-column {
      flex-flow: row wrap;
      gap: 0.4em;
      min-height: ${units(90)};
    }
    .pa-row {
      gap: 0.4em;
    }
    .pa-note {
      color: inherit;
    }
    .pa-name,
    .pa-button:not(.pa-primary) {
      color: var(--pa-ink);
    }
    .figures {
      left: 69.5%;
      top: 26%;
      width: 24%;
      color: ${NAVY};
      font-size: ${units(36)};
      --pa-accent-ink: ${THEME.accent};
      & p {
        flex-direction: column;
        gap: 0.2em;
        padding: 0.35em 0 0.25em;
        border-bottom: 1px solid ${TEAL};
      }
    }
  }
  .pa-ending > .pa-scores {
    display: none;
  }

  @container (min-width: 700px) and (min-height: 520px) {
    .pa-ending > .pa-scores {
      display: grid;
      position: absolute;
      left: calc(50% + ${units(148)});
      top: calc(50% - ${units(48)});
      width: ${units(184)};
      gap: 0;
      font-size: ${units(13)};
      color: ${NAVY};
      height: ${units(196)};
      grid: repeat(10, 1fr) / 100%;
      background: linear-gradient(0deg, ${AQUA} 1px, transparent 0) 0 0 / 100% 10%;
      & li {
        border: 0;
        padding-block: 0;
        align-items: center;
      }
    }
    .pa-ending:has(.pa-scores) .figures {
      top: 24%;
      font-size: ${units(21)};
      & p {
        flex-direction: row;
        justify-content: space-between;
      }
    }
  }
  @container (max-width: 520px) {
    .caption {
      width: 96%;
      > div {
        font-size: clamp(10px, 3.2cqw, 1em);
      }
    }
    .pa-ended .pa-name {
      width: 36cqw;
      padding: 0 0.4em;
    }
    .caption,
    .pa-ended {
      .pa-button {
        padding: 0 0.6em;
      }
      .pa-icon {
        display: none;
      }
    }
  }
`;
