import { css } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';

/** The list and the card are pages of a spiral-bound scrapbook, with photographs taped in. */
export const OWNER_CSS: string = css`
  .pa-badge {
    box-shadow: var(--lift);
  }
  .pa-ended .pa-badge {
    inset: auto auto calc(var(--foot) + 44 * var(--unit)) var(--side);
    max-width: calc(170 * var(--unit));
    translate: 0 50%;
  }
  &[data-tall] {
    .pa-start .pa-badge {
      inset: auto auto var(--foot) var(--side);
      max-width: 42%;
      min-height: max(44px, 70 * var(--unit));
    }
    .pa-start:has(.pa-badge) .pa-primary {
      align-self: end;
    }
    .pa-ended .pa-badge {
      inset: 0.5em 0.5em auto auto;
      max-width: 30%;
      translate: none;
    }
  }
  .pa-owner {
    background: ${PAPER.deepShadow};
    > .pa-panel {
      padding-left: 1.1em;
      border: 0;
      border-radius: 0.2em 0.8em 0.8em 0.2em;
      background:
        linear-gradient(transparent 42%, ${PAPER.wood} 0 58%, transparent 0) 0 0 / 0.8em 1.6em repeat-y,
        radial-gradient(circle, ${PAPER.bark} 0.24em, transparent 0.28em) 0 0 / 1.6em 1.6em repeat-y,
        var(--pa-background);
      box-shadow:
        0.15em 0.15em ${PAPER.oat},
        0.4em 0.35em ${PAPER.indigo};
    }
    .pa-panel-head {
      margin: 0 0.4em;
      border-bottom: 3px double ${PAPER.coral};
    }
    .pa-portrait {
      border: 0.2em solid ${PAPER.white};
      border-radius: 0;
      rotate: -4deg;
      box-shadow: var(--lift);
    }
    .pa-shelf {
      gap: 1.1em 0.8em;
      padding-top: 0.4em;
      > li {
        padding: 0.4em 0.4em 0;
        rotate: -1.2deg;
        background: ${PAPER.white};
        color: ${PAPER.ink};
        box-shadow: 0.1em 0.2em 0.3em ${PAPER.shadow};
        &:nth-child(even) {
          rotate: 1.4deg;
        }
        &::after {
          content: '';
          position: absolute;
          inset: -0.5em 34% auto;
          height: 1.1em;
          rotate: -3deg;
          background: ${PAPER.teal};
          opacity: 0.8;
          pointer-events: none;
        }
        &:nth-child(3n)::after {
          background: ${PAPER.blush};
        }
        .pa-tool:hover {
          color: ${PAPER.berry};
        }
        :focus-visible {
          outline-color: ${PAPER.ink};
        }
      }
    }
    .pa-work-picture {
      border-radius: 0;
    }
    .pa-work-card .pa-work-picture {
      margin-top: 0.4em;
      border: solid ${PAPER.white};
      border-width: 0.45em 0.45em 1.2em;
      rotate: -1deg;
      box-shadow: 0.1em 0.2em 0.3em ${PAPER.shadow};
    }
    .pa-tags li {
      border: 0;
      border-radius: 0;
      background: ${PAPER.gold};
      color: ${PAPER.ink};
    }
  }
`;
