import { css } from '@pocket-arcade/stage';
import { SHEET, STRIP_HEIGHT } from './art/paper.ts';
import { CREAM, DEEP, MUSTARD, NAVY, RED, SHADE } from './palette.ts';
import { DASHBOARD_HEIGHT, TALL, TALLEST_FIELD, TALL_STRIP_HEIGHT } from './scene/frame.ts';

/** A length in the units of the picture, so that words keep their places on it. */
export function units(length: number): string {
  return `calc(${length} * var(--unit))`;
}

// Words that lie straight on the picture keep their own colours under any theme.
export const CSS: string = css`
  font-weight: 600;
  --pa-radius: 0.2em;
  --rows: ${SHEET.height};
  --unit: min(100cqw / ${SHEET.width}, 100cqh / var(--rows));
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
  .sentence {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  /* The sheet, and what lies over the field, are measured against the whole stage. */
  .pa-scene {
    container-type: normal;
  }
  .sheet,
  .pa-layer {
    position: absolute;
    inset: 50%;
    translate: -50% -50%;
    width: ${units(SHEET.width)};
    height: calc(var(--rows) * var(--unit));
    pointer-events: none;
    text-align: left;
  }
  .headline {
    position: absolute;
    display: grid;
    grid: auto-flow / 100%;
    gap: ${units(12)};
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
      font-size: max(12px, 0.75em);
    }
    & path:nth-child(even) {
      translate: 0 0.6px;
    }
  }

  /* The start */
  .logo {
    left: 5%;
    top: 7.5%;
    width: 6.1em;
    font-size: ${units(72)};
    --under: ${RED};
  }
  .pa-start,
  .pa-ended {
    justify-content: end;
    background: none;
    padding: 0 0.3em max(4px, 50cqh - (var(--rows) / 2 - 18) * var(--unit));
  }
  &:has(.pa-start) .pa-title {
    visibility: hidden;
  }
  .caption {
    position: relative;
    width: ${units(700)};
    justify-content: space-between;
    text-align: left;
    font-size: max(12px, ${units(17)});
    color: ${CREAM};
    > p {
      display: flex;
      flex-wrap: wrap;
      gap: 0.4em;
    }
    > p > .lettering {
      color: ${MUSTARD};
    }
    .pa-primary {
      flex: none;
      min-height: max(44px, 2.3em);
      font-size: 1.55em;
    }
  }

  /* In play */
  .figures {
    position: absolute;
    font-size: max(16px, ${units(28)});
    & p {
      display: flex;
      gap: 0.3em;
      align-items: baseline;
    }
    & p > :first-child {
      font-size: max(12px, 0.55em);
    }
    > :first-child > :last-child {
      color: var(--pa-accent-ink);
    }
  }
  .pa-layer .figures {
    inset: 0 2.5% auto;
    height: var(--strip, ${units(STRIP_HEIGHT)});
    display: grid;
    grid: 1fr / 1fr auto 1fr;
    align-items: center;
    /* In play, red is for what does harm. */
    --pa-accent-ink: var(--pa-ink);
    > :last-child {
      justify-self: end;
    }
  }
  .lesson {
    position: absolute;
    inset: 42% 7% auto;
    display: grid;
    justify-items: center;
    gap: ${units(8)};
    font-size: max(12px, ${units(17)});
    color: ${CREAM};
    & p {
      display: flex;
      align-items: center;
      gap: 0.5em;
      padding: 0.4em 0.6em;
      background: ${DEEP};
    }
    > svg {
      height: ${units(56)};
      overflow: visible;
      fill: ${DEEP};
    }
  }
  .sweep {
    fill: none;
    stroke: ${CREAM};
    stroke-width: 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .paw > :first-child {
    fill: ${CREAM};
    stroke: ${NAVY};
    stroke-width: 6;
  }
  .pa-demo {
    padding-bottom: 30cqh;
  }
  &:not([data-pilot='person']) .lesson {
    display: none;
  }
  .pa-paused {
    background: ${SHADE};
  }
  .pa-hints .lettering {
    min-width: 0;
    font-size: 12px;
    color: var(--pa-ink);
  }
  .course {
    flex: 0 9 106px;
    min-width: 0;
    fill: var(--pa-ink);
    > :first-child {
      stroke: var(--pa-soft);
      stroke-width: 2;
      stroke-dasharray: 2 4;
    }
  }

  &[data-tall] {
    --rows: ${TALL.height};
    --strip: ${units(TALL_STRIP_HEIGHT)};
    .logo {
      top: 6.5%;
      font-size: ${units(110)};
    }
    .caption {
      min-height: ${units(130)};
      font-size: max(12px, ${units(25)});
    }
    .pa-layer {
      height: 100cqh;
      .figures {
        font-size: ${units(44)};
        & p {
          display: grid;
          gap: 2px;
          justify-items: center;
        }
        > :first-child {
          justify-self: start;
        }
      }
    }
    .lesson {
      inset-block: auto 0;
      /* The dashboard takes whatever height the field leaves. */
      height: max(${units(DASHBOARD_HEIGHT)}, 100cqh - ${units(TALLEST_FIELD + TALL_STRIP_HEIGHT)});
      align-content: start;
      font-size: max(12px, ${units(27)});
      & p {
        margin-top: ${units(16)};
        padding: 0;
        background: none;
      }
      > svg {
        position: absolute;
        top: calc(50% - ${units(10)});
        height: ${units(80)};
      }
    }
    .sweep {
      display: none;
    }
  }
`;
