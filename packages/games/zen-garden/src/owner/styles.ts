import { css } from '@pocket-arcade/stage';
import { TRIM } from '../palette.ts';

/** The list and the card are a hanging scroll: paper on brocade, between two rollers. */
export const OWNER_CSS: string = css`
  .pa-badge {
    font-weight: 400;
    border-color: ${TRIM.gold};
  }
  /* With one more tool, the narrowest bar has no room for a hint. */
  @container (max-width: 310px) {
    .hint {
      visibility: hidden;
    }
  }
  .pa-start > .pa-badge {
    right: auto;
    --x: -72;
    --y: 91;
  }
  &[data-tall] .pa-start:has(.pa-badge) {
    > .pa-primary {
      --x: -40;
    }
    > .pa-badge {
      --x: 50;
      --y: 126;
      max-width: calc(76 * var(--dot));
    }
  }
  &:not([data-tall]) .keepsake {
    justify-content: end;
  }

  .pa-owner {
    padding: 14px;
    background: color-mix(in srgb, var(--pa-background) 70%, transparent);
  }
  .pa-owner > .pa-panel {
    --pa-background: ${TRIM.paper};
    --pa-ink: ${TRIM.dark};
    --pa-soft: ${TRIM.bark};
    --pa-line: ${TRIM.bark};
    --pa-accent: ${TRIM.lacquer};
    --pa-accent-ink: ${TRIM.lacquer};
    --pa-on-accent: ${TRIM.paper};
    position: relative;
    color: var(--pa-ink);
    border: solid ${TRIM.brocade};
    border-width: 10px clamp(6px, 2cqw, 20px);
    box-shadow: inset 0 0 0 2px ${TRIM.gold};
    &::before,
    &::after {
      content: '';
      position: absolute;
      inset: -18px calc(-10px - clamp(6px, 2cqw, 20px)) auto;
      height: 12px;
      border: solid ${TRIM.gold};
      border-width: 0 8px;
      background: ${TRIM.lacquer};
      box-shadow:
        0 0 0 2px ${TRIM.dark},
        inset 0 3px ${TRIM.gleam},
        inset 0 -4px ${TRIM.shade};
    }
    &::after {
      top: auto;
      bottom: -18px;
    }
    .pa-button.pa-primary .pa-icon {
      fill: none;
    }
  }
  .pa-portrait {
    border-radius: 0;
    box-shadow: 0 0 0 2px ${TRIM.lacquer};
  }
  .pa-work-picture {
    border: 2px solid ${TRIM.dark};
  }
  .pa-tags li {
    border-left: 5px solid ${TRIM.lacquer};
  }
`;
